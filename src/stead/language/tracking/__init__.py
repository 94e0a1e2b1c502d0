"""Reads lifts, outings, water, weigh-ins and meals, and what is asked of the plans behind them."""
