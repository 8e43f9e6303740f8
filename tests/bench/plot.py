"""The README's chart: time for one board, ours and the peer's, on a logarithmic axis."""

import math


def write_plot(results, path):
    def x(seconds):
        return round(120 + 85 * (math.log10(seconds) + 6))

    bottom = 50 + 26 * len(results)
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{bottom + 30}" font-family="sans-serif" font-size="13" fill="#1c2330">',
             '<rect width="100%" height="100%" fill="#fff"/>',
             '<text x="12" y="24" font-weight="bold">Time for one board, on one thread</text>',
             '<circle cx="420" cy="20" r="6" fill="#15803d"/><text x="432" y="24">noguess</text>',
             '<rect x="515" y="15" width="10" height="10" fill="#64748b"/><text x="532" y="24">sgt-mines</text>']
    for power, label in enumerate(["1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s"]):
        at = x(10 ** (power - 6))
        parts.append(f'<path d="M{at} 40V{bottom}" stroke="#e2e5ea"/><text x="{at}" y="{bottom + 18}" text-anchor="middle">{label}</text>')
    for i, (name, ours, theirs) in enumerate(results):
        y = 58 + 26 * i
        parts.append(f'<text x="108" y="{y + 4}" text-anchor="end">{name}</text><path d="M{x(ours)} {y}H{x(theirs)}" stroke="#aebdd3" stroke-width="3"/>'
                     f'<circle cx="{x(ours)}" cy="{y}" r="6" fill="#15803d"/><rect x="{x(theirs) - 5}" y="{y - 5}" width="10" height="10" fill="#64748b"/>'
                     f'<text x="700" y="{y + 4}" text-anchor="end" font-weight="bold">{theirs / ours:.3g}×</text>')
    path.write_text("\n".join([*parts, "</svg>\n"]))
