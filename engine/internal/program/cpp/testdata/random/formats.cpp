string oneOf(const string& choices) {
  istringstream in(choices);
  vector<string> all{istream_iterator<string>(in), istream_iterator<string>()};
  string chosen = all[draw(all.size())];
  return chosen == "_" ? "" : chosen;
}

long drawInteger() {
  long n = bits();
  return draw(8) ? n >> draw(64) : 0;
}

double drawFraction() {
  int n = draw(2000) - 1000;
  switch (draw(12)) {
    case 0: return n / 8.0; // a tie in rounding
    case 1: return n < 0 ? -0.0 : 0.0;
    case 2: return n < 0 ? -INFINITY : NAN;
    case 3: return 999999.5 + n / 1000.0;
    case 4: return ldexp(n, draw(600) - 300);
  }
  return n * pow(10, draw(20) - 10);
}

template <class T> void print(const string& verb, T value) {
  string format = "%" + drawText(3, "-+ #0");
  format += oneOf("_ _ 1 7 24");
  format += oneOf("_ _ . .0 .1 .3 .17") + verb;
  printf("%s [", format.c_str());
  int length = printf(format.c_str(), value);
  printf("] %d\n", length);
}

template <class T> void put(T value) {
  ostringstream out;
  for (int flag : {ios::showbase, ios::showpoint, ios::showpos, ios::uppercase, ios::boolalpha})
    if (draw(4) == 0) out.setf((ios::fmtflags)flag);
  out << (draw(2) ? dec : draw(2) ? hex : oct);
  out << (draw(2) ? right : draw(2) ? left : internal);
  out << (draw(2) ? defaultfloat : draw(2) ? fixed : scientific);
  out << setfill("0 *"[draw(3)]) << setprecision(draw(20)) << setw(draw(16));
  cout << "flags " << out.flags() << " precision " << out.precision() << " width " << out.width();
  out << value << '|' << value;
  cout << " [" << out.str() << "]\n";
}

string drawInput() {
  string text;
  for (int left = draw(4); left > 0; left--) {
    text += drawText(1, " \n\t");
    text += oneOf("0 7 -12 +5 007 0x1F 40000 3000000000 -99999999999999999999 1.5 .5 -2. 1e3 2E-2 1e 1e+ 1e999 0x - . abc x, 12ab inf");
  }
  return text + drawText(1, " \n");
}

string onOneLine(string text) {
  replace(text.begin(), text.end(), '\n', '$');
  return text;
}

template <class T> void scan(const string& verb) {
  string text = drawInput(), format = oneOf("% % % %2 %*c% %*d%") + verb + "%n";
  T value = 1;
  int used = -1, count = sscanf(text.c_str(), format.c_str(), &value, &used);
  cout << format << " of [" << onOneLine(text) << "] " << count << ' ' << +value << ' ' << used << '\n';
}

void scanText() {
  string text = drawInput(), format = oneOf("%s %3s %[0-9] %[^,.] %[]a-c-] %c %*s%s");
  char word[99] = "none";
  cout << sscanf(text.c_str(), format.c_str(), word) << ' ' << word << '\n';
}

template <class T> void get(istream& in) {
  T value = 1;
  in >> value;
  cout << " >> " << +value;
}

void readStream() {
  string text = drawInput(), word = "none";
  istringstream in(text);
  char line[6] = "none";
  cout << '[' << onOneLine(text) << ']';
  for (int turn = 0; turn < 4; turn++) {
    switch (draw(15)) {
      OPERATION(0, get<int>(in))
      OPERATION(1, get<short>(in))
      OPERATION(2, get<unsigned>(in))
      OPERATION(3, get<long long>(in))
      OPERATION(4, get<double>(in))
      OPERATION(5, get<float>(in))
      OPERATION(6, get<char>(in))
      OPERATION(7, get<bool>(in))
      OPERATION(8, in >> word, cout << word)
      OPERATION(9, getline(in, word), cout << word)
      OPERATION(10, in.getline(line, sizeof line), cout << line << in.gcount())
      OPERATION(11, in.ignore(draw(4), ' '), cout << in.gcount())
      OPERATION(12, in >> ws)
      QUERY(13, in.peek())
      QUERY(14, in.get())
    }
    cout << " state " << in.rdstate() << ' ';
    if (draw(2)) in.clear();
  }
  cout << '\n';
}

void convert() {
  string text = drawInput();
  char* end;
  cout << '[' << onOneLine(text) << "] " << strtol(text.c_str(), &end, stoi(oneOf("0 2 10 16 36"))) << ' ' << end - text.c_str();
  cout << ' ' << strtod(text.c_str(), &end) << ' ' << end - text.c_str();
  try {
    cout << ' ' << (draw(2) ? stoi(text) : stod(text));
  } catch (const invalid_argument&) {
    cout << "invalid";
  } catch (const out_of_range&) {
    cout << "out of range";
  }
  cout << '\n';
}

int main() {
  for (int turn = 0; turn < 400; turn++) {
    long n = drawInteger();
    double x = drawFraction();
    print(oneOf("d i u x X o hd hhu"), (int)n);
    print(oneOf("ld lld llu zu lx lo"), n);
    print(oneOf("f lf e E g G"), x);
    print(oneOf("Lf Le Lg"), x / 3.0L);
    print("s", "some text");
    print("c", 'c');
    put((int)n), put((short)n), put((unsigned long)n), put(n % 2 == 0), put(x), put((float)x), put(x / 3.0L), put("text"), put('c');
    scan<int>(oneOf("d i x o u")), scan<long>("ld"), scan<short>("hd"), scan<float>("f"), scan<double>("lf"), scan<long double>("Lf");
    scanText();
    readStream();
    convert();
  }
}
