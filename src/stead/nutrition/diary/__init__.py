"""The food diary: from what someone says that they ate to foods, grams and nutrients."""
