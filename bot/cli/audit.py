"""`yurdon-bot audit`."""

import argparse
from contextlib import closing

from storage import schema

MOST_FAULTS_SHOWN = 50


def main(args: argparse.Namespace) -> int:
    from bot import settings
    from games.sessions.owner.audit import faults

    path = settings.load(settings.StorageSettings).database_path
    with closing(schema.up_to_date(path)) as db:
        found = list(faults(db))
    for fault in found[:MOST_FAULTS_SHOWN]:
        print(f"Fault: {fault}.")
    print(f"Faults in {path}: {len(found)}." if found else f"The books in {path} balance.")
    return 1 if found else 0
