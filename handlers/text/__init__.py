"""Words in and out: the catalogues, players' labels, and amounts as people type them."""
