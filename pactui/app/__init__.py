"""The Textual application: Home, a topic, the quiz screens and help."""
