"""The learners on many trials at once. Each gives the results of its plain algorithm."""
