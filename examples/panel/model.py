"""The moons, and which of them are listed. It has no time and no pixels in it."""

from functools import lru_cache
from typing import NamedTuple


class Moon(NamedTuple):
    name: str
    planet: str
    radius_km: int
    year: int  # Of its discovery.


MOONS = (
    Moon("Phobos", "Mars", 11, 1877),
    Moon("Deimos", "Mars", 6, 1877),
    Moon("Io", "Jupiter", 1822, 1610),
    Moon("Europa", "Jupiter", 1561, 1610),
    Moon("Ganymede", "Jupiter", 2634, 1610),
    Moon("Callisto", "Jupiter", 2410, 1610),
    Moon("Amalthea", "Jupiter", 84, 1892),
    Moon("Mimas", "Saturn", 198, 1789),
    Moon("Enceladus", "Saturn", 252, 1789),
    Moon("Tethys", "Saturn", 531, 1684),
    Moon("Dione", "Saturn", 561, 1684),
    Moon("Rhea", "Saturn", 764, 1672),
    Moon("Titan", "Saturn", 2575, 1655),
    Moon("Hyperion", "Saturn", 135, 1848),
    Moon("Iapetus", "Saturn", 734, 1671),
    Moon("Miranda", "Uranus", 236, 1948),
    Moon("Ariel", "Uranus", 579, 1851),
    Moon("Umbriel", "Uranus", 585, 1851),
    Moon("Titania", "Uranus", 789, 1787),
    Moon("Oberon", "Uranus", 761, 1787),
    Moon("Triton", "Neptune", 1353, 1846),
    Moon("Proteus", "Neptune", 210, 1989),
)

ORDERS = ("Name", "Size", "Year")


class Catalogue:
    def __init__(self) -> None:
        self.query, self.order = "", ORDERS[0]
        self.selected = MOONS[0]
        self.visited: set[Moon] = set()

    @property
    def moons(self) -> tuple[Moon, ...]:
        return _listed(self.query, self.order)


@lru_cache(maxsize=8)  # View models poll the list, several times a frame.
def _listed(query: str, order: str) -> tuple[Moon, ...]:
    def is_found(moon: Moon) -> bool:
        text = f"{moon.name} {moon.planet} {moon.year}".casefold()
        return all(word in text for word in query.casefold().split())

    def rank(moon: Moon) -> tuple[int, str]:
        return {"Name": 0, "Size": -moon.radius_km, "Year": moon.year}[order], moon.name

    return tuple(sorted(filter(is_found, MOONS), key=rank))
