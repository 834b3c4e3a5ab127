"""Tables and graphs, as people save them."""
