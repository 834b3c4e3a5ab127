"""The normal-forms lab: learn a k-CNF or k-DNF, and convert one form to the other."""

from pactui.tui.labs.normal_forms.convert import Converter

LAB = {"convert": ("Convert", Converter)}
