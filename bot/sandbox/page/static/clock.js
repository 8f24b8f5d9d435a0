// Times in messages, counted by the sandbox's clock.

import { language } from "./words.js";

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];
let skew = 0;

export function setClock(now) {
  skew = now - Date.now() / 1000;
}

export const timeOfDay = (unix) =>
  new Date(unix * 1000).toLocaleTimeString(language(), { timeStyle: "short", hourCycle: "h23" });

export function formatTime(unix, format) {
  if (format === "r") {
    const left = Math.round(unix - skew - Date.now() / 1000);
    const [unit, size] = UNITS.find(([, size]) => Math.abs(left) >= size) ?? ["second", 1];
    return new Intl.RelativeTimeFormat(language()).format(Math.trunc(left / size), unit);
  }
  const options = {};
  if (/w/.test(format)) options.weekday = "long";
  if (/d/i.test(format)) options.day = "numeric";
  if (/d/i.test(format)) options.month = /D/.test(format) ? "long" : "numeric";
  if (/t/i.test(format)) options.hour = options.minute = "2-digit";
  if (/T/.test(format)) options.second = "2-digit";
  return new Date(unix * 1000).toLocaleString(language(), options);
}

setInterval(() => {
  for (const node of document.querySelectorAll("time[data-format=r]")) {
    const text = formatTime(Number(node.dataset.unix), "r");
    if (node.textContent !== text) node.textContent = text;
  }
}, 250);
