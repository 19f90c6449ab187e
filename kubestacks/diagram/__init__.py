"""A cluster's settings as a chart, drawn without Node or the cloud."""
