"""A result as blocks of prose and tables, and the formats that it prints in."""
