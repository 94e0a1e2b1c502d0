"""Finds water that was drunk."""

from stead.language.scene import Scene
from stead.language.tracking.figures import FIGURE, MILLILITRES, SERVINGS, Figure, Figured, figured, tidy
from stead.language.tracking.report import Report, leftovers

LEAST_BARE_ML = 50
"""A smaller figure with no unit counts glasses, ounces or litres."""
_MOST_UNASKED_ML = 6000
_OFFERED = {"metric": ((250, "ml"), (500, "ml"), (750, "ml")), "imperial": ((8, "oz"), (16, "oz"), (24, "oz"))}


def find_water(words: str, scene: Scene) -> list[Report]:
    grammar, said = scene.grammar, figured(words)
    named, ml = grammar.find("water", said.outline), volume_ml(said, scene)
    if not (named or ml) or grammar.find("not_drunk", words):
        return []
    rest = leftovers(grammar.without("water", said.outline), "water_words", grammar)
    if not named and (rest or not (grammar.find("drinking", words) or said.having("ml", "l", "oz"))):
        return []
    starts = [named.start() if named else len(said.outline), *([said.outline.index(FIGURE)] if said.figures else [])]
    lead = grammar.trim(said.outline[: min(starts)], None, "water_end") + grammar.space
    if not ml and not rest and len(said.figures) == 1 and scene.world.units == "metric":
        ml = next((tidy(each.value) for each in said.having("") if each.value >= LEAST_BARE_ML), None)
    if ml:
        return [Report("LogWater", {"ml": ml}, lead.lstrip(), is_doubtful=ml > _MOST_UNASKED_ML)]
    if rest or not (grammar.find("told", words) or said.figures):
        return []
    offered = _OFFERED[scene.world.units]
    options = tuple((f"{size} {unit}", {"ml": round(size * MILLILITRES[unit])}) for size, unit in offered)
    return [Report("LogWater", lead=lead.lstrip(), missing="how_much_water", options=options)]


def volume_ml(said: Figured, scene: Scene) -> float | None:
    """ "Two 500 ml bottles" is 1,000. A glass with no size is 250."""
    volumes = said.having(*MILLILITRES)
    sized = [each for each in volumes if each.unit not in SERVINGS]
    if not volumes:
        return None
    volume = (sized or volumes)[0]
    if sized and scene.grammar.find("in_total", said.text):
        volume = sized[-1]
        return tidy(volume.value * MILLILITRES[volume.unit], 0)
    share = 0.5 if scene.grammar.find("half_of", said.text) else 1
    return tidy(volume.value * MILLILITRES[volume.unit] * _servings(volume, said, scene) * share, 0)


def _servings(volume: Figure, said: Figured, scene: Scene) -> float:
    for figure in said.figures:
        after = said.after(figure).strip()
        is_beside = figure.end <= volume.start and after in ("", "x") and figure.unit in ("", "reps")
        if figure is not volume and (is_beside or figure.unit in SERVINGS or scene.grammar.start("vessel", after)):
            # In 两瓶水，1000毫升 the volume may be each one's or the whole, and only "each" settles it.
            return figure.value if is_beside or not scene.grammar.find("volume_apart", said.outline) else 1
    return 1
