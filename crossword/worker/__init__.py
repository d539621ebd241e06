"""The jobs that the page hands to its web worker: JSON in, progress and JSON out."""
