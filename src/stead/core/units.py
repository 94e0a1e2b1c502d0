"""Figures are stored in metric units. These convert them, and write them as a user reads them."""

from typing import Literal

Units = Literal["metric", "imperial"]

KG_PER_POUND = 0.45359237
CM_PER_INCH = 2.54
ML_PER_FLUID_OUNCE = 29.5735


def default_unit(units: Units) -> Literal["kg", "lb"]:
    return "lb" if units == "imperial" else "kg"


def weight_text(weight_kg: float, units: Units) -> str:
    return f"{round(weight_kg / KG_PER_POUND, 1):g} lb" if units == "imperial" else f"{weight_kg:g} kg"


def height_text(height_cm: float, units: Units) -> str:
    feet, inches = divmod(round(height_cm / CM_PER_INCH), 12)
    return f"{feet} ft {inches} in" if units == "imperial" else f"{height_cm:g} cm"


def volume_text(volume_ml: float, units: Units) -> str:
    return f"{volume_ml / ML_PER_FLUID_OUNCE:.0f} fl oz" if units == "imperial" else f"{volume_ml:,.0f} ml"
