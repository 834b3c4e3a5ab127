"""Tables as people save them, read in stages.

text     → Records  (records, dialects, arff): cells, however they were separated
Records  → Grid     (grid): a rectangle, without titles and comments
Grid     → Reading  (reading, guesses): header, label, positive value and dropped columns
Reading  → Dataset  (dataset): Boolean variables that keep the table's words
"""
