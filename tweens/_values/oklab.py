"""sRGB channels to Oklab coordinates with premultiplied alpha, and back.

Hot: the compiled build includes it. The forward matrices are Björn Ottosson's. The backward ones
are their inverses to full precision, so that a colour does not shift when it starts to move.
"""

import math
from collections.abc import Sequence
from math import cbrt

from easing._checks import show

from .coords import Vec

# Where the two pieces of the sRGB curve really meet. At the rounded 0.04045 it has a small step.
_KNEE = 0.0404482362771082


def _to_linear(channel: float) -> float:
    return channel / 12.92 if channel <= _KNEE else ((channel + 0.055) / 1.055) ** 2.4


def _to_channel(light: float) -> float:
    if light >= 1.0:
        return 1.0
    if light > _KNEE / 12.92:
        return 1.055 * math.pow(light, 1.0 / 2.4) - 0.055
    return 12.92 * light if light > 0.0 else 0.0


def to_oklab(channels: Sequence[float], top: float) -> Vec:
    """Coordinates for three or four sRGB channels that run from 0 to `top`."""
    if len(channels) not in (3, 4) or min(channels) < 0.0 or max(channels) > top * (1.0 + 1e-9):
        raise ValueError(
            f"{show(tuple(channels))} is not a colour; pass 3 or 4 channels from 0 to {top:g}"
        )
    r, g, b = (_to_linear(channel / top) for channel in channels[:3])
    l_cone = cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b)
    m_cone = cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b)
    s_cone = cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b)
    lab = Vec(
        (
            0.2104542553 * l_cone + 0.7936177850 * m_cone - 0.0040720468 * s_cone,
            1.9779984951 * l_cone - 2.4285922050 * m_cone + 0.4505937099 * s_cone,
            0.0259040371 * l_cone + 0.7827717662 * m_cone - 0.8086757660 * s_cone,
        )
    )
    if len(channels) == 3:
        return lab
    alpha = channels[3] / top
    return Vec((*(lab * alpha), alpha))


def from_oklab(coords: Sequence[float]) -> tuple[float, ...]:
    """sRGB channels from 0 to 1. What overshoots the gamut is clipped."""
    if len(coords) == 4:
        x, y, z, alpha = coords
        if alpha < 1e-12:
            return 0.0, 0.0, 0.0, 0.0
        return *from_lab(x / alpha, y / alpha, z / alpha), min(alpha, 1.0)
    return from_lab(*coords)


def from_lab(x: float, y: float, z: float) -> tuple[float, float, float]:
    l_cone = 0.999999998450520 * x + 0.396337792173768 * y + 0.215803758060759 * z
    m_cone = 1.000000008881761 * x - 0.105561342323656 * y - 0.063854174771706 * z
    s_cone = 1.000000054672411 * x - 0.089484182094966 * y - 1.291485537864092 * z
    x, y, z = l_cone * l_cone * l_cone, m_cone * m_cone * m_cone, s_cone * s_cone * s_cone
    return (
        _to_channel(4.076741661347994 * x - 3.307711590408193 * y + 0.230969928729428 * z),
        _to_channel(-1.268438004092176 * x + 2.609757400663371 * y - 0.341319396310220 * z),
        _to_channel(-0.004196086541837 * x - 0.703418614459450 * y + 1.707614700930945 * z),
    )


def from_oklab_255(coords: Sequence[float]) -> tuple[int, ...]:
    """sRGB channels from 0 to 255."""
    if len(coords) == 3:
        return from_lab_255(*coords)
    r, g, b, alpha = from_oklab(coords)
    return (
        int(r * 255.0 + 0.5),
        int(g * 255.0 + 0.5),
        int(b * 255.0 + 0.5),
        int(alpha * 255.0 + 0.5),
    )


def from_lab_255(x: float, y: float, z: float) -> tuple[int, int, int]:
    r, g, b = from_lab(x, y, z)
    return int(r * 255.0 + 0.5), int(g * 255.0 + 0.5), int(b * 255.0 + 0.5)
