"""Cuts the four fonts of this folder from their originals. It needs fontTools.

    python3 subset.py PRETENDARD_FOLDER JETBRAINS_MONO_FOLDER
"""
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont


def span(first, last):
    return list(range(first, last + 1))


LATIN = span(0x20, 0x17F) + span(0x2010, 0x2027)
# Greek, Cyrillic, super- and subscripts, arrows, mathematics, circled numbers, shapes, CJK punctuation, kana, jamo.
SIGNS = span(0x391, 0x3C9) + span(0x400, 0x45F) + span(0x2030, 0x27BF) + span(0x3000, 0x30FF) + span(0x3131, 0x3163)
HANGUL = span(0xAC00, 0xD7A3)
# KS X 1001's 2,350. Python spells the others in eight bytes.
COMMON_HANGUL = [c for c in HANGUL if len(chr(c).encode("euc-kr")) == 2]


def cut(source, target, characters):
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True, name_IDs=[0, 1, 2, 4, 6, 13, 14])
    options.drop_tables += ["GPOS", "GSUB", "GDEF"]
    font = TTFont(source, recalcTimestamp=False)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    # The licence keeps the name Pretendard for the unchanged font.
    name = "Stepgrid-" + Path(target).stem
    for record in font["name"].names:
        if record.nameID in (1, 4, 6):
            record.string = name
    if "CFF " in font:
        cff = font["CFF "].cff
        cff.fontNames = [name]
        cff[0].FullName = cff[0].FamilyName = name
        for part in getattr(cff[0], "FDArray", []):
            part.FontName = name
    font.save(Path(__file__).with_name(target))


sans, mono = map(Path, sys.argv[1:])
cut(sans / "Pretendard-Regular.otf", "sans.otf", LATIN + SIGNS + HANGUL)
cut(sans / "Pretendard-SemiBold.otf", "sans-bold.otf", LATIN + COMMON_HANGUL)
cut(mono / "JetBrainsMono-Regular.ttf", "mono.ttf", LATIN + span(0x2200, 0x22FF) + span(0x2500, 0x259F))
cut(mono / "JetBrainsMono-Bold.ttf", "mono-bold.ttf", LATIN)
