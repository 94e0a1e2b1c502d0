"""The speed table of docs/performance.md, and the load test."""
