"""Stead: a fitness and habit coach that you host yourself and talk to."""
