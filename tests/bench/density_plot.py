"""The chart of the time for one board over its density, on a logarithmic axis."""

import math

COLOURS = ["#2563eb", "#15803d", "#b45309"]
TIMES = ["10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s", "10 s"]


def x_of(percent):
    return round(70 + 7 * percent)


def y_of(seconds):
    return round(290 - 40 * (math.log10(seconds) + 5))


def write_density_plot(curves, path):
    """`curves` has, by the name of a size, its percents of mines and their seconds."""
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="720" height="335"'
        ' font-family="sans-serif" font-size="13" fill="#1c2330">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        '<text x="12" y="24" font-weight="bold">Time for one board, on one thread</text>',
        f'<text x="{x_of(45)}" y="327" text-anchor="middle">Mines</text>',
    ]
    for power, label in enumerate(TIMES):
        y = y_of(10 ** (power - 5))
        parts.append(f'<path d="M{x_of(0)} {y}H{x_of(90)}" stroke="#e2e5ea"/>')
        parts.append(f'<text x="{x_of(0) - 8}" y="{y + 4}" text-anchor="end">{label}</text>')
    for percent in range(0, 91, 10):
        parts.append(f'<text x="{x_of(percent)}" y="308" text-anchor="middle">{percent}%</text>')
    for colour, (name, curve) in zip(COLOURS, curves.items(), strict=True):
        points = " ".join(f"{x_of(percent)},{y_of(seconds)}" for percent, seconds in curve)
        parts.append(
            f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>'
        )
        y = y_of(curve[1][1]) - 5
        parts.append(f'<text x="{x_of(curve[1][0])}" y="{y}" fill="{colour}">{name}</text>')
    path.write_text("\n".join([*parts, "</svg>\n"]))
