"""Generates digits as they are taught in continental Europe, which MNIST's writers seldom use:
a 1 with an upstroke, a crossed 7, a looped 2, a 9 with a tail. Some are drawn without lifting
the pen, and some in a hurry, as people do with a mouse."""

import numpy as np
from scipy.interpolate import CubicSpline

SIDE, BOX, BLOCK = 28, 20, 4

# Points are "x,y" on a square of 100, from the top left. A path curves through its points, turns
# sharply at "/", and lifts the pen at "|".
FORMS = {
    0: [
        "55,0 15,20 0,60 40,100 90,70 95,25 50,0",
        "70,8 35,3 3,45 30,98 85,78 95,25 55,2 20,18",
        "25,15 2,55 40,100 92,65 80,10 35,2 10,25",
        "60,0 10,30 10,85 60,95 100,45 65,5 40,15 75,30",
    ],
    1: [
        "0,50 65,0 / 62,100",
        "10,30 60,0 / 55,100",
        "0,70 40,38 70,0 / 68,50 72,100",
        "10,35 55,0 / 52,100 | 10,100 95,100",
        "15,25 52,0 / 50,98 / 5,100 / 100,98",
        "55,0 45,100",
        "25,28 42,18 58,0 / 55,100",
        "15,58 35,25 62,0 58,35 42,100",
        "25,32 50,3 55,30 50,95 / 15,100 / 85,96",
        "22,18 55,0 / 55,100",
    ],
    2: [
        "8,25 45,0 82,22 55,62 5,100 / 100,97",
        "10,22 45,0 75,25 52,78 15,100 3,82 30,75 65,95 100,92",
        "25,32 12,15 50,0 80,25 45,70 3,98 / 35,88 70,98 100,88",
        "8,8 60,0 75,15 35,60 8,95 50,100 100,92",
        "15,30 35,3 55,12 42,60 10,98 / 100,95",
        "20,40 38,2 58,20 45,80 12,100 8,85 50,92 100,100",
        "12,8 45,2 45,35 15,92 45,98 100,92",
    ],
    3: [
        "10,12 50,0 80,20 40,47 / 85,62 78,92 40,100 3,86",
        "8,2 85,0 / 38,42 / 85,55 85,88 45,100 3,88",
        "15,8 60,2 72,24 45,44 88,65 62,96 5,95",
        "15,15 60,0 78,15 58,45 72,72 45,98 5,98",
        "5,25 45,2 85,10 65,42 80,68 50,98 15,92",
        "20,22 50,0 75,15 55,45 90,62 70,90 5,98",
        "5,8 55,0 65,20 45,45 90,55 85,85 30,100",
    ],
    4: [
        "45,0 3,65 / 100,63 | 68,35 64,100",
        "65,0 0,68 / 100,68 | 66,0 66,100",
        "15,0 5,52 / 50,55 88,48 | 85,5 78,100",
        "40,0 8,42 15,60 60,55 85,25 / 70,100",
        "35,0 3,55 25,70 60,62 100,58 | 80,35 72,100",
        "30,0 5,45 30,62 85,50 | 88,25 85,60 80,100",
        "55,0 5,48 / 50,50 92,48 / 55,100",
        "65,100 68,0 / 0,66 / 100,66",
        "60,0 25,35 3,68 45,70 100,62 | 72,42 55,100",
        "55,0 15,30 5,52 50,55 95,35 / 45,100",
        "45,0 10,35 15,58 60,50 90,28 75,60 55,100",
        "60,0 20,30 3,58 50,62 100,52 | 68,8 58,100",
        "35,0 12,45 15,78 60,78 100,62 | 68,50 58,100",
        "60,0 5,50 / 55,52 85,35 / 75,65 62,100",
        "45,0 5,55 / 100,48 | 60,12 52,100",
    ],
    5: [
        "90,0 25,2 / 15,45 / 55,38 88,65 58,98 5,90",
        "25,3 15,45 / 55,38 85,65 55,98 3,88 | 25,3 100,0",
        "28,10 22,42 62,45 72,78 35,100 3,85 | 22,12 60,3 100,0",
        "30,10 25,35 65,48 75,82 30,100 5,80 | 25,15 55,3 100,3",
        "92,2 45,5 22,28 65,52 72,85 35,100 3,90",
        "20,18 28,40 75,55 75,90 30,98 8,72 | 18,15 50,2 100,0",
        "100,0 45,2 10,18 40,38 80,60 60,92 3,100",
        "30,5 22,38 55,42 62,80 25,100 3,80 | 30,8 100,2",
    ],
    6: [
        "75,0 28,28 5,72 42,100 88,75 58,50 10,72",
        "88,12 55,0 12,38 15,88 60,98 90,70 52,50 8,68",
        "60,0 20,40 15,88 60,95 85,65 48,62 25,95",
        "82,14 55,0 18,20 8,65 45,100 88,72 55,38 10,60",
        "85,12 50,0 12,30 12,80 50,100 90,68 52,40 10,62",
        "90,0 45,15 20,60 30,98 65,90 50,70 0,75",
        "80,0 35,25 22,75 50,100 72,80 40,70 3,82",
        "80,12 50,0 18,18 8,55 20,90 52,100 85,80 85,52 52,36 10,55",
    ],
    7: [
        "5,2 85,0 / 38,100 | 22,52 95,50",
        "5,18 8,2 / 82,0 / 60,50 45,100 | 15,55 100,48",
        "3,8 35,4 72,2 70,28 42,100 | 8,58 100,52",
        "15,8 55,0 72,12 60,60 38,100 | 0,62 50,58 100,55",
        "20,6 65,0 68,45 45,100 | 3,72 45,60 100,62",
        "12,10 62,0 62,40 48,100 | 5,55 100,48",
        "10,8 70,0 80,40 45,100 | 5,70 50,52 100,48",
        "8,6 60,0 58,45 / 65,100 | 0,60 50,58 95,56",
        "3,2 95,0 / 35,100",
        "8,20 45,2 72,8 60,55 25,100 | 8,72 50,62 100,65",
        "5,12 55,0 70,25 45,100 | 12,68 55,55 90,55",
        "3,10 50,2 78,12 62,60 30,100 | 3,75 40,65 90,72",
    ],
    8: [
        "78,12 45,0 15,20 50,48 85,78 48,100 10,78 50,48 85,12",
        "50,0 15,20 50,46 88,75 50,100 10,75 50,46 85,20 50,0",
        "20,15 55,0 82,20 45,52 10,82 48,100 85,78 48,48 18,18",
        "60,2 22,12 35,42 65,75 35,100 8,80 50,45 100,8",
        "50,45 18,22 50,0 82,22 50,45 | 50,45 10,72 50,100 90,72 50,45",
        "70,2 40,12 45,50 42,92 15,98 22,65 60,30 85,5",
        "55,50 90,78 45,100 8,80 50,48 80,15 45,0 10,12",
        "15,12 55,0 80,15 40,55 15,90 50,98 65,72 35,42 12,25",
        "75,5 35,3 25,25 65,55 55,95 15,92 30,58 70,25 95,15",
        "60,5 25,15 45,42 85,70 50,100 8,78 30,45 75,15",
    ],
    9: [
        "85,12 48,0 10,25 42,48 85,15 / 88,60 60,97 8,90",
        "80,8 40,2 8,28 45,45 85,10 / 72,100",
        "85,40 40,50 8,25 50,0 88,25 85,72 50,100 8,85",
        "70,3 30,8 35,24 72,14 / 90,60 60,95 0,97",
        "80,30 35,32 25,10 70,2 90,45 60,92 3,98",
        "70,3 20,12 8,35 55,42 95,55 80,85 15,100",
        "90,18 55,0 15,22 55,35 / 85,25 / 88,65 45,95 0,100",
        "75,5 30,5 15,32 55,35 78,15 88,55 62,92 3,98",
        "100,10 45,0 3,15 40,28 90,15 / 45,100",
        "75,20 55,0 25,10 45,30 72,18 / 80,65 50,98 5,92",
        "88,32 50,58 10,35 45,0 88,25 82,75 45,100 15,86",
        "80,22 40,35 8,22 45,0 85,12 65,55 25,100",
        "55,8 25,0 12,20 35,32 62,12 / 80,55 70,90 35,100 3,88",
        "65,2 25,2 15,25 45,30 70,22 88,62 55,98 3,92",
        "70,12 45,0 28,18 50,25 68,15 72,60 50,95 5,100",
        "60,30 20,30 15,5 60,2 65,35 85,75 45,100 3,85",
    ],
}


def curve(points, count=24):
    along = np.r_[0, np.cumsum(np.sqrt(np.linalg.norm(np.diff(points, axis=0), axis=1)) + 1e-6)]
    return CubicSpline(along, points, bc_type="natural")(np.linspace(0, along[-1], count))


def hurried(path, count):
    """The curve through a few evenly spaced points of the path."""
    along = np.r_[0, np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1))]
    spots = np.linspace(0, along[-1], count)
    return curve(np.column_stack([np.interp(spots, along, axis) for axis in path.T]), 40)


def written(form, random):
    def stroke(text):
        shift, pieces = random.normal(0, 3, 2), []
        for piece in text.split("/"):
            points = np.array([point.split(",") for point in piece.split()], float)
            points += shift + random.normal(0, 4.5, points.shape)
            pieces.append(curve(np.vstack([pieces[-1][-1:], points]) if pieces else points))
        return np.vstack(pieces)

    strokes = [stroke(text) for text in form.split("|")]
    # The upper half may be larger or smaller than the lower.
    bulge = random.normal(0, 0.003)
    strokes = [stroke + [0, bulge] * stroke * (100 - stroke) for stroke in strokes]
    if random.random() < 0.7:
        strokes = [np.vstack(strokes)]
        if random.random() < 0.8:
            strokes = [hurried(strokes[0], random.integers(7, 11))]
    width, slant = random.uniform(0.45, 0.9), random.normal(0.08, 0.18)
    return [stroke @ np.array([[width, 0], [-slant, 1]]) for stroke in strokes]


def picture(strokes, pen):
    """As MNIST was made: fitted to a box of 20 pixels, with its centre of mass in the middle."""
    points = np.vstack(strokes)
    starts = np.vstack([stroke[:-1] for stroke in strokes])
    moves = np.vstack([stroke[1:] for stroke in strokes]) - starts
    zoom = (BOX - 2 * pen) / np.ptp(points, axis=0).max()
    centre = np.average(starts + moves / 2, axis=0, weights=np.linalg.norm(moves, axis=1) + 1e-9)
    starts, moves = (starts - centre) * zoom + SIDE / 2 + 0.5, moves * zoom
    dots = (np.arange(SIDE * BLOCK) + 0.5) / BLOCK
    inked = np.zeros((len(dots), len(dots)), bool)
    for (x, y), (dx, dy) in zip(starts, moves):
        rows, columns = (abs(dots - at) <= abs(by) + pen for at, by in [(y, dy), (x, dx)])
        right, down = dots[None, columns] - x, dots[rows, None] - y
        share = np.clip((right * dx + down * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
        inked[np.ix_(rows, columns)] |= np.hypot(right - share * dx, down - share * dy) <= pen
    return inked.reshape(SIDE, BLOCK, SIDE, BLOCK).mean((1, 3))


def european_digits(count):
    random = np.random.default_rng(1)
    forms = [(digit, form) for digit in FORMS for form in FORMS[digit]]
    chosen = [forms[at % len(forms)] for at in random.permutation(count)]
    pictures = [picture(written(form, random), random.uniform(0.9, 1.4)) for _, form in chosen]
    return np.array(pictures), np.array([digit for digit, _ in chosen])
