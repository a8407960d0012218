string drawPattern(int depth);

string drawAtom(int depth) {
  const char* atoms[] = {"a", "a", "b", "b", "c", " ", ".", "[ab]", "[^a]", "[a-c1]", "\\w", "\\d", "\\S", "[\\s-]", "\\."};
  if (depth > 0 && draw(3) == 0) return (draw(3) ? "(" : "(?:") + drawPattern(depth - 1) + ")";
  return atoms[draw(size(atoms))];
}

// Each branch takes a letter, since GCC has its own way with a loop whose turn may take none.
string drawPattern(int depth) {
  const char* counts[] = {"", "", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{1,2}", "{0,2}?", "{2,}"};
  const char* anchors[] = {"^", "$", "\\b", "\\B"};
  string pattern = drawAtom(depth);
  for (int left = draw(3); left > 0; left--) {
    string part = drawAtom(depth);
    part += counts[draw(size(counts))];
    if (draw(12) == 0) part = anchors[draw(size(anchors))];
    pattern.insert(draw(2) ? 0 : pattern.size(), part);
  }
  return draw(4) ? pattern : pattern + "|" + drawPattern(depth);
}

int main() {
  for (int turn = 0; turn < 300; turn++) {
    string source = drawPattern(2);
    if (draw(6) == 0) source = "(" + source + ")?";
    regex pattern(source);
    for (int i = 0; i < 4; i++) {
      string text = drawText(9, "aaabbc 1.");
      smatch found;
      cout << source << " on [" << text << "] " << regex_match(text, pattern) << ' ' << regex_replace(text, pattern, "<$&,$1>");
      if (regex_search(text, found, pattern)) cout << ' ' << found.position() << found.prefix() << ',' << found.suffix();
      show(found);
    }
  }
}
