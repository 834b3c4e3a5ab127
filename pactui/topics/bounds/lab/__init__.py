"""Sample bounds: every class under every bound, and the curve of the selected one."""

from pactui.topics.bounds.lab.lab import CurveLab, TableLab

VIEWS = {"table": ("Table", TableLab), "curve": ("Curve", CurveLab)}
