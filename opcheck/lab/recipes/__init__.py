"""Probes, samplers and hypotheses that several families of studies share."""
