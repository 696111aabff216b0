"""Specs to cases to oracle to judge to results to baseline."""
