"""Pictures of cards: `specs` says what to show and `draw` paints it."""
