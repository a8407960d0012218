// Stepgrid's helper for C++14 and later: it prints what a program does, as a trace.
//   stepgrid::Traced<int[9][9]> dp("dp");   for int dp[9][9]; vectors, stacks and queues too
//   int best; SG_WATCH(best);               any variable, as it is declared; writes only
//   SG_CALL(x, y);  return SG_RESULT(sum);  the call tree
//   sg_say("row ", i);  sg_mark("good", dp, i, j);
#ifndef STEPGRID_H
#define STEPGRID_H
#ifndef _CRT_SECURE_NO_WARNINGS
#define _CRT_SECURE_NO_WARNINGS
#endif
// <algorithm> would take count and find from a solution. <vector> needs std::equal too, and brings it.
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>
// glibc's <csignal> would take pipe, link and read, so there signal and raise go by their other names.
#if !defined(__GLIBC__) && !defined(SG_NO_SIGNALS)
#include <csignal>
#endif

namespace stepgrid {
using std::size_t; using std::string; using std::to_string;
const size_t none = ~size_t(0), minusOne = none / 2;  // an index of -1 would pass for none
template <size_t number> using Rank = std::integral_constant<size_t, number>;
template <class Type> using Element = std::remove_cv_t<std::remove_reference_t<decltype(std::declval<Type&>()[0])>>;

// How a type is drawn: 0 a value, 1 an array, 2 a grid, 3 a stack, 4 a queue, more not at all.
template <class Type, class = void> struct Kind : Rank<(std::is_arithmetic<Type>::value && (sizeof(Type) <= 8 || std::is_floating_point<Type>::value) ? 0 : 9)> {};
template <class Type> using Above = Rank<(Kind<Type>::value < 2 ? Kind<Type>::value + 1 : 9)>;
template <> struct Kind<string> : Rank<0> {};
template <> struct Kind<std::vector<bool>::reference> : Rank<0> {};
template <class One, class Two> struct Kind<std::pair<One, Two>> : Rank<(Kind<One>::value + Kind<Two>::value ? 9 : 0)> {};
template <class Type, size_t length> struct Kind<Type[length]> : Above<std::remove_cv_t<Type>> {};
template <class Type> struct Kind<std::vector<Type>> : Above<Type> {};
// The page gives a plain struct an sg_fields, so that a stack or queue of them can be drawn.
template <class Type> auto item(const Type& it, int) -> std::enable_if_t<
    std::is_trivially_copy_constructible<Type>::value && std::is_trivially_destructible<Type>::value && std::is_copy_assignable<Type>::value,
    decltype(sg_fields(it))> { return sg_fields(it); }
template <class Type> const Type& item(const Type& it, long) { return it; }
template <class Type> using Item = std::decay_t<decltype(stepgrid::item(std::declval<const Type&>(), 0))>;
template <class... Types> struct Fields {};
template <class One, class... Rest> struct Fields<One, Rest...> { One first; Fields<Rest...> rest; };
template <class... Types> struct Kind<Fields<Types...>> : Rank<0> {};
template <class Type> auto pile(Type* it) -> decltype(it->top() = it->top(), Rank<3>());
template <class Type> auto pile(Type* it) -> decltype(it->front(), it->pop(), Rank<4>());
template <class Type> struct Kind<Type, decltype(void(stepgrid::pile(std::declval<Type*>())), void(sizeof(typename Type::container_type)))>
    : Rank<(Kind<Item<typename Type::value_type>>::value ? 9 : decltype(stepgrid::pile(std::declval<Type*>()))::value)> {};

template <class Type> std::enable_if_t<!std::is_arithmetic<Type>::value, string> text(const Type&) { return "_"; }
template <class Type> std::enable_if_t<std::is_arithmetic<Type>::value, string> text(Type it) {
  if (std::is_integral<Type>::value) return std::is_signed<Type>::value ? to_string((long long)it) : to_string((unsigned long long)it);
  char digits[32];
  int shown = double(it) > -1e9 && double(it) < 1e9 ? 10 : 17;  // a large number keeps its whole part
  std::snprintf(digits, sizeof digits, "%.*g", shown, double(it));
  return digits;
}
inline string text(bool it) { return it ? "true" : "false"; }
inline string text(std::vector<bool>::reference it) { return text(bool(it)); }
inline string text(char it) { return it >= ' ' && it <= '~' ? string(1, it) : it ? to_string(it) : ""; }
inline string text(string it) { for (char& c : it) if (c >= 0 && c < ' ') c = ' '; return it; }
inline string text(const char* it) { return text(string(it ? it : "")); }
template <class One, class Two> string text(const std::pair<One, Two>& it) { return "(" + stepgrid::text(it.first) + ", " + stepgrid::text(it.second) + ")"; }
inline string text(Fields<>) { return "()"; }
template <class One, class... Rest> string text(const Fields<One, Rest...>& it) { return "(" + stepgrid::text(it.first) + (sizeof...(Rest) > 0 ? ", " : "") + text(it.rest).substr(1); }
template <class Type> string word(const Type& it) {
  string plain = stepgrid::text(it), quoted = " \"";
  if (!plain.empty() && plain.find_first_of(" \"") == string::npos) return " " + plain;
  for (char c : plain) quoted += (c == '"' || c == '\\' ? "\\" : "") + string(1, c);
  return quoted + '"';
}
template <class... Types> string list(const char* comma, const Types&... items) {
  std::vector<string> parts{stepgrid::text(items)...};
  string joined;
  for (size_t i = 0; i < parts.size(); i++) joined += (i ? comma : "") + parts[i];
  return joined;
}
template <class Type> bool same(const Type& a, const Type& b) { return a == b || (!(a == a) && !(b == b)); }  // NaN too
inline bool same(Fields<>, Fields<>) { return true; }
template <class One, class... Rest> bool same(const Fields<One, Rest...>& a, const Fields<One, Rest...>& b) { return stepgrid::same(a.first, b.first) && same(a.rest, b.rest); }
template <class Type> const void* where(const Type& it) { return &reinterpret_cast<const char&>(it); }

inline bool among(char c, const char* all) { for (; *all; all++) if (*all == c) return true; return false; }
// Skips the folders of an absolute path, which hold the user's name. Only a file's name is left.
inline const char* pastFolders(char before, const char* at) {
  bool drive = at[1] == ':' && among(at[2], "\\/"), quoted = among(before, "\"'[");
  if (!among(before, " \n\"'[(=") || (*at != '/' && !drive)) return at;
  const char *end = at + (drive ? 2 : 1), *last = at, *dot = at;
  for (; *end && !among(*end, quoted || drive ? "\n\"']:" : " \n\"']:,)"); end++) last = among(*end, "\\/") ? end : last, dot = *end == '.' ? end : dot;
  return last == at ? at : dot > last ? last : end;
}

// A Source keeps a copy of what it has printed of a variable, and finds writes by comparing.
struct Name { string text, kind; size_t rows, columns; bool live; };
struct Source {
  Name* name = nullptr; const void* address = nullptr;
  size_t cells = 1, age = 0, spare = 50000000, firstNote = 0;
  size_t edited = none;  // the index that an erase or an insert has been given
  bool lost = false;  // too large, or broken by the program
  virtual ~Source() {}
  virtual void look(bool /* whole */) {}
  virtual bool note(const void* /* at */, size_t /* index */, size_t /* of a cell */, char /* how */) { return false; }
  virtual bool shift() { return true; }
  virtual void lookRow(size_t, bool) {}
  virtual bool has(size_t, size_t) { return false; }
  virtual bool differs(size_t, size_t) { return false; }
  virtual bool holds(size_t, size_t, const void*) { return false; }
  virtual void send(size_t, size_t) {}
  virtual string place(size_t, size_t) { return name->text; }
  // Comparing whole tables is rationed, so that a long run stays linear.
  bool afford(size_t cost) { return spare > cost && (spare -= cost) > 0; }
};
// A cell in use: r read, w written, u both, t touched (one or the other), a any part may change, h only held.
// A use may also be e an end of an empty array, p pop(), or o a row on the way to its cell.
struct Note { Source* source; size_t row, column; char how; };
struct Statement { size_t line, serial; bool prints; };

struct Log {
  std::vector<Source*> sources; std::vector<Note> notes;  // the running call's notes start at base
  Name names[100]; Source nothing; string result; Statement now{}, shown{};
  size_t base = 0, named = 0, events = 0, bytes = 0, drawn = 0, filled = 0, statements = 0, open = 0, declaredAt = 0;
  bool on = true, exact = false, reading = false, joined = false, crashed = false;

  void print(const string& line) {
    std::cout.flush();
    std::fputs((line + '\n').c_str(), stdout);
    std::fflush(stdout);
    events++, bytes += line.size() + 2;
  }
  bool within(size_t more) {
    if (on && (events > 4700000 || bytes + more > 56000000 || drawn > 10000000 || filled > 1000000000 || statements > 20000000))
      on = false, print("@say The trace is at its limit, and ends here. The program runs on.");
    return on;
  }
  void showLine() {
    if (on && now.serial != shown.serial && (now.line != shown.line || reading)) print("@line " + to_string(now.line));
    shown = now;
  }
  void emit(const string& event) { if (within(event.size())) showLine(), print("@" + event), reading = joined = false; }
  void read(const Note& n) { emit("read " + n.source->place(n.row, n.column)), reading = true; }
  void miss(const string& place, size_t index) { emit("miss " + place + (index == none ? "" : " " + to_string(index == minusOne ? -1 : (long long)index))); }
  // The heap may be broken by now, so this allocates nothing.
  void crash(const char* reason) {
    if (crashed) return;
    crashed = true, std::cout.flush();
    std::printf("@line %d\n@crash ", on ? int(now.line) : 0);
    for (char before = ' '; *reason; before = *reason++) {
      const char* after = pastFolders(before, reason);
      if (after == reason) std::putchar(*reason == '\n' ? ' ' : *reason);
      else if (among(*after, "\\/")) std::fputs(".../", stdout), reason = after;
      else std::fputs("...", stdout), reason = after - 1;
    }
    std::fputs("\n@end\n", stdout), std::fflush(stdout), on = false;
  }
  void change(const string& event) { readTouched(), emit(joined ? "+" + event : event), joined = true; }
  void readTouched() {
    for (size_t i = base; i < notes.size(); i++)
      if (notes[i].how == 't' && (notes[i].how = 'h', !notes[i].source->differs(notes[i].row, notes[i].column))) read(notes[i]);
  }
  // Prints the changes so far. Until the statement is done, an assignment may still be to come.
  void settle(bool done) {
    if (statements++, !within(0)) return;
    for (Source* s : sources) s->shift();  // first, or the cells that moved would pass for writes
    if (done) readTouched();
    for (size_t i = base; i < notes.size(); i++)  // comparing finds these, and must not find them twice
      if (notes[i].how == 'w' && notes[i].source->differs(notes[i].row, notes[i].column)) notes[i].how = 'h';
    for (size_t i = base; i < notes.size(); i++) {
      Note& n = notes[i];
      bool spread = n.how == 'a' && (done || !exact), touched = n.how == 't';
      if (n.row == none) { if (spread) n.source->look(n.source->afford(n.source->cells)); }
      else if (n.column == none) n.source->lookRow(n.row, spread);
      else if (touched && n.source->differs(n.row, n.column + 2) && n.source->afford(n.source->cells)) n.source->look(true);
      else if (n.source->differs(n.row, n.column) || (done && n.how == 'w')) n.source->send(n.row, n.column), n.how = 'h';
      if (done || spread) n.how = 'h';
    }
    for (Source* s : sources) s->look((s->age += 16) >= s->cells || (s->cells <= 1000 && s->afford(s->cells)));
    if (done) for (Source* s : sources) s->edited = none;
    joined = false;
  }
  void hold(Note n) {
    char was = 'h';
    n.source->shift();
    for (size_t i = base; i < notes.size(); i++)
      if (notes[i].source == n.source && notes[i].row == n.row && notes[i].column == n.column) was = notes[i].how, notes.erase(notes.begin() + i--);
    if (n.source->differs(n.row, n.column)) n.source->send(n.row, n.column), was = 'h';
    if (n.how == 'r' || n.how == 'u' || (n.how == 't' && was == 't')) read(n);
    n.how = n.how == 'u' ? 'w' : n.how == 'r' || n.how == 'h' ? was : n.how;
    notes.push_back(n);
    // A call's first cells stay, for int& ret = dp[i][j].
    size_t old = base + 3;
    if (notes.size() < old + 10) return;
    while (old < base + 8 && (notes[old].how == 'w' || notes[old].how == 'a')) old++;
    if (notes[old].how == 't') read(notes[old]);
    notes.erase(notes.begin() + old);
  }
  void note(const void* at, size_t index, size_t width, char how) {
    for (Source* s : sources) if (!on || s->note(at, index, width, how)) return;
    for (size_t i = notes.size(); index == none && i-- > 0 && i + 32 > notes.size();)  // a reference to a cell?
      if (notes[i].source->holds(notes[i].row, notes[i].column, at)) return hold({notes[i].source, notes[i].row, notes[i].column, how});
  }
  // Gives a source a name that no other is using, and says whether the name is new.
  bool add(Source* s, string text, const string& kind) {
    for (char& c : text = text.empty() ? "_" : text) if ((c >= 0 && c <= ' ') || c == '[' || c == ']') c = '_';
    string whose = declaredAt ? text + "(line" + to_string(declaredAt) + ")" : text;
    for (size_t i = 0, taken = declaredAt ? 0 : 1; i < named && !s->name; i++) {
      if (names[i].text != text) continue;
      if (names[i].live || names[i].kind != kind) text = ++taken > 1 ? whose + "#" + to_string(taken) : whose;
      else s->name = &names[i];
    }
    bool fresh = !s->name;
    if (fresh) s->name = &(names[named++] = Name{text, kind, 0, 0, true});
    s->name->live = true, s->firstNote = base, sources.push_back(s);
    return fresh;
  }
  void remove(const void* at) {
    for (size_t i = sources.size(); i-- > 0;) {
      Source* s = sources[i];
      if (s->address != at) continue;
      if (settle(true), on) s->look(s->afford(s->cells) || open == 0), joined = false;
      for (size_t j = notes.size(); j-- > (s->firstNote < base ? s->firstNote : base);)
        if (notes[j].source == s) notes[j] = {&nothing, none, none, 'h'};
      s->name->live = false, sources.erase(sources.begin() + i);
      delete s;
    }
  }
};
inline Log& log() {
  static Log* it = [] {
    Log* made = new Log();
    made->print("@trace 2");
    std::atexit([] {
      for (log().settle(true); !log().sources.empty();) log().remove(log().sources.back()->address);
      for (; log().open; log().open--) log().emit("return");
      log().on = false, log().print("@end");  // what a terminal prints after this is not part of the trace
    });
    return made;
  }();
  return *it;
}

// A program that dies says why, and then dies as it would have.
#if defined(__GLIBC__)
extern "C" { typedef void (*Handler)(int); Handler ssignal(int, Handler) noexcept; int gsignal(int) noexcept; }
template <int number> void trap(const char* name) {
  static const char* reason = name;
  ssignal(number, [](int) { ssignal(number, nullptr), log().crash(reason), gsignal(number); });
}
inline void trapSignals() { trap<4>("SIGILL"), trap<6>("SIGABRT"), trap<8>("SIGFPE"), trap<11>("SIGSEGV"); }
#elif !defined(SG_NO_SIGNALS)
template <int number> void trap(const char* name) {
  static const char* reason = name;
  std::signal(number, [](int) { std::signal(number, SIG_DFL), log().crash(reason), std::raise(number); });
}
inline void trapSignals() { trap<SIGILL>("SIGILL"), trap<SIGABRT>("SIGABRT"), trap<SIGFPE>("SIGFPE"), trap<SIGSEGV>("SIGSEGV"); }
#else
inline void trapSignals() {}
#endif
inline bool start() {
  static const std::terminate_handler usual = std::set_terminate([] {
    try { if (std::current_exception()) throw; } catch (const std::exception& error) { log().crash(error.what()); } catch (...) {}
    if (log().crash("std::terminate"), usual) usual();
    std::abort();
  });
  return trapSignals(), log().on;
}
static const bool started = start();  // before the program can print half a line

template <class Type, size_t length> size_t lengthOf(const Type (&)[length]) { return length; }
template <class Type> auto lengthOf(const Type& it) -> decltype(it.size()) { return it.size(); }
template <class Type> const Type* firstOf(const Type& it, Rank<0>) { return &it; }
template <class Type, size_t rank> auto firstOf(const Type& it, Rank<rank>) { return std::begin(it); }
template <class Type> const Type& rowOf(const Type& it, size_t, std::false_type) { return it; }
template <class Type> auto& rowOf(const Type& it, size_t row, std::true_type) { return it[row]; }
template <class Type> size_t countOf(const Type&, Rank<0>) { return 1; }
template <class Type, size_t rank> size_t countOf(const Type& it, Rank<rank>) { return stepgrid::lengthOf(it); }

// A variable, an array or a grid, as rows of cells.
template <class Type, size_t rank> struct Table : Source {
  const Type& data;
  static const bool grid = rank == 2;
  size_t rows() { return stepgrid::countOf(data, Rank<(grid ? 2 : 0)>()); }
  auto& row(size_t r) { return stepgrid::rowOf(data, r, std::integral_constant<bool, grid>()); }
  auto start(size_t r) { return stepgrid::firstOf(row(r), Rank<rank>()); }
  size_t length(size_t r) { return r < rows() ? stepgrid::countOf(row(r), Rank<rank>()) : 0; }
  using Row = decltype(stepgrid::rowOf(std::declval<const Type&>(), 0, std::integral_constant<bool, grid>()));
  using Value = typename std::iterator_traits<decltype(stepgrid::firstOf(std::declval<Row>(), Rank<rank>()))>::value_type;
  std::vector<std::vector<std::conditional_t<std::is_same<Value, bool>::value, char, Value>>> seen;
  size_t columns = none;  // as declared

  Table(const char* text, const Type& it) : data(it) { address = where(it), declare(log().add(this, text, rank == 0 ? "var" : grid ? "grid" : "array")); }
  Value value(size_t r, size_t c) { return start(r)[c]; }
  bool has(size_t r, size_t c) override { return !lost && r < seen.size() && c < seen[r].size() && c < length(r); }
  bool differs(size_t r, size_t c) override { return has(r, c) && !stepgrid::same(Value(seen[r][c]), value(r, c)); }
  bool holds(size_t r, size_t c, const void* at) override { return has(r, c) && where(start(r)[c]) == at; }
  string place(size_t r, size_t c) override {
    Name& n = *name;
    log().drawn -= n.rows * n.columns;
    if (n.rows <= r || !n.rows) n.rows = grid && r < 20 ? 20 : r + 1;
    if (n.columns <= c) n.columns = c < 20 ? 20 : c + 1;
    log().drawn += n.rows * n.columns;
    return n.text + (grid ? " " + to_string(r) : "") + (rank > 0 ? " " + to_string(c) : "");
  }
  void send(size_t r, size_t c) override { if (has(r, c)) log().change("write " + place(r, c) + word(value(r, c))), seen[r][c] = value(r, c); }
  size_t unlike(const Value& it) {
    size_t count = 0;
    for (size_t r = 0; r < rows(); r++) {
      auto cell = start(r);
      for (size_t left = length(r); left--; ++cell) count += !(*cell == it);
    }
    return count;
  }
  void declare(bool fresh, bool growing = false) {
    size_t last = rows() - 1;
    cells = 0, columns = growing ? 0 : length(0);
    for (size_t r = 0; r < rows() && cells <= 40000000; r++) cells += length(r) < none / 2 ? length(r) : none / 2, columns = length(r) == columns ? columns : 0;
    if ((lost = cells > 40000000) == true) return log().emit("say " + name->text + " is too large to trace.");
    size_t others = columns && rank > 0 ? unlike(value(last, columns - 1)) : 0;
    bool even = columns && (others == 0 || (others * 2 < cells && (columns > 20 || last >= 20)));  // so that it can be cropped
    bool fills = even && others > 0 && fresh;  // a new name is on show from the start, where no cell may have another's value
    string event = name->kind + " " + name->text;
    if (rank == 0 && (!fresh || log().reading)) {  // a loop's local: its first value is a write, with arrows from its reads
      if (fresh) log().emit(event);
      return seen.assign(1, {value(0, 0)}), send(0, 0);
    }
    if (columns && rank > 0) event += (grid ? " " + to_string(rows()) : "") + " " + to_string(columns);
    if (even && !fills) event += word(value(last, columns - 1));
    log().filled += cells, fresh ? log().emit(event) : log().change(event);
    if (fills) log().change("fill " + name->text + word(value(last, columns - 1)));
    seen.assign(rows(), {});
    for (auto& copy : seen) if (even) copy.assign(columns, value(last, columns - 1));
    if (!columns) columns = none;
    for (size_t r = 0; r < rows(); r++) sendRow(r, true);
  }
  void sendRow(size_t r, bool whole) {
    auto& copy = seen[r];
    size_t had = copy.size(), count = length(r), c = whole ? 0 : had;
    if (count == had && (!whole || std::equal(copy.begin(), copy.end(), start(r)))) return;
    for (; had > count; copy.pop_back()) log().change("write " + place(r, --had) + " \"\"");
    for (size_t from; c < count && log().on; c += c == from) {
      string values;
      for (from = c; c < count && c < from + 1000 && (c >= had || differs(r, c)); c++) values += word(value(r, c));
      if (c > from) place(r, c - 1), log().events += c - from - 1, log().change("write " + place(r, from) + values);
    }
    if (whole) copy.assign(start(r), start(r) + count);
    else copy.insert(copy.end(), start(r) + had, start(r) + count);  // the others have not been compared
  }
  void lookRow(size_t r, bool whole) override {
    if (look(false), lost || r >= rows()) return;
    if (length(r) != seen[r].size() && (columns != none || length(r) > 40000000)) declare(false);
    else sendRow(r, whole && afford(length(r)));
  }
  // Prints the few cells that have come into an array or left it. It is false if more than that has happened.
  bool shift() override {
    if (grid || lost || length(0) == cells) return true;
    auto& old = seen[0];
    size_t now = length(0), kept = now < cells ? now : cells, at = kept, behind = 0;
    if (now + cells - 2 * kept > (cells ? 4u : 1u)) return false;
    if (edited != none || kept <= 100 || differs(0, kept - 1)) {
      for (at = 0; at < kept && !differs(0, at);) at++;
      while (behind < kept && stepgrid::same(Value(old[cells - 1 - behind]), value(0, now - 1 - behind))) behind++;
      if (at + behind < kept) return false;
      if (edited < at && edited + behind >= kept) at = edited;  // among equal cells
    }
    bool atEnd = at == kept;
    edited = none, log().filled += (kept - at) * (now + cells - 2 * kept);
    for (; cells > now; cells--) {
      log().change(atEnd ? "pop " + name->text : "erase " + place(0, at + cells - now - 1));
      old.erase(old.begin() + (at + cells - now - 1));
    }
    for (; cells < now; cells++, at++) {
      place(0, cells), log().change((atEnd ? "push " + name->text : "insert " + place(0, at)) + word(value(0, at)));
      old.insert(old.begin() + at, value(0, at));
    }
    return true;
  }
  void look(bool whole) override {
    if (lost) return;
    bool longer = rows() == seen.size() + 1;
    if (longer && columns == none) seen.emplace_back(), sendRow(rows() - 1, true), cells += length(rows() - 1) + 1;
    if (rows() != seen.size()) return declare(false, longer);
    if (!shift()) return declare(false);
    if (!whole) return;
    size_t changed = 0, last = rows() - 1;
    age = 0, cells = grid ? rows() : 0;
    for (size_t r = 0; r < rows(); cells += length(r++)) {
      if (length(r) != seen[r].size() && (columns != none || length(r) > 40000000)) return declare(false);
      if (length(r) != seen[r].size() || std::equal(seen[r].begin(), seen[r].end(), start(r))) continue;
      for (size_t c = 0; c < length(r); c++) changed += differs(r, c);
    }
    if (changed > 2 && (!grid || columns != none) && unlike(value(last, length(last) - 1)) * 16 < changed) {
      log().filled += cells, spare += cells, log().change("fill " + name->text + word(value(last, length(last) - 1)));
      for (auto& copy : seen) copy.assign(copy.size(), value(last, length(last) - 1));
    }
    for (size_t r = 0; r < rows(); r++) sendRow(r, changed > 0 || columns == none);
  }
  bool note(const void* at, size_t index, size_t width, char how) override {
    size_t r = grid && rows() > 0 ? (size_t(at) - size_t(where(row(0)))) / sizeof(row(0)) : 0;
    bool inRow = r < rows() && at == where(row(r)), cell = inRow && index != none && width == sizeof(Value);
    if (how == 'o' && grid && at == address && index >= rows()) log().miss(name->text, index);
    if (lost || how == 'o' || (!inRow && at != address) || (rank == 0 && index != none)) return false;
    if (rank == 0) return log().hold({this, 0, 0, how == 'a' ? 'h' : how}), true;
    if (how == 'e' && !grid) return look(false), log().miss(name->text, none), true;
    if (index == none && how != 'a') return false;  // a reference to a row's first cell
    bool pastEnd = index == length(r) && (how == 't' || std::is_same<std::decay_t<Row>, string>::value);  // &a[n], or a string's 0
    if (cell && !has(r, index)) lookRow(r, false);
    if (cell && has(r, index)) log().hold({this, r, index, how == 'a' ? 'h' : how});
    else if (cell && how != 'a' && !pastEnd) log().miss(name->text + (grid ? " " + to_string(r) : ""), index);
    if (at == address && !cell && index != none) { if (grid) log().hold({this, index, none, how == 'h' ? how : 'a'}); }
    else if (how == 'a') log().hold({this, at == address || cell ? none : r, none, how});
    return true;
  }
};

// A stack or a queue. Its items are a protected member, which a derived class may name.
// Its cells are its ends: column 0 is the top or the front, and column 1 a queue's back.
template <class Type, bool queue> struct Pile : Source {
  struct Open : Type { static auto& items(const Type& it) { return it.*&Open::c; } };
  const typename Type::container_type& items;
  typename Type::container_type seen;
  bool lent = false;  // the program has been handed an end since the last pop, and may change it
  Pile(const char* text, const Type& it) : items(Open::items(it)) {
    address = where(it), log().add(this, text, queue ? "queue" : "stack");
    log().emit(name->kind + " " + name->text), look(true);
  }
  static bool alike(const typename Type::value_type& a, const typename Type::value_type& b) { return stepgrid::same(stepgrid::item(a, 0), stepgrid::item(b, 0)); }
  bool fits(bool whole) {
    if (seen.empty() || seen.size() > items.size()) return seen.empty();
    if (whole) return std::equal(seen.begin(), seen.end(), items.begin(), alike);
    return alike(seen.front(), items.front()) && alike(seen.back(), *std::next(items.begin(), seen.size() - 1));
  }
  template <class Items> auto& endOf(Items& all, size_t c) { return *std::next(all.begin(), queue && c == 0 ? 0 : seen.size() - 1); }
  bool has(size_t, size_t c) override { return lent && !lost && c <= size_t(queue) && !seen.empty() && seen.size() <= items.size(); }
  bool differs(size_t r, size_t c) override { return has(r, c) && !alike(endOf(seen, c), endOf(items, c)); }
  bool holds(size_t r, size_t c, const void* at) override { return has(r, c) && where(endOf(items, c)) == at; }
  string place(size_t, size_t c) override { return c ? name->text + ".back" : name->text; }
  void send(size_t r, size_t c) override {
    if (has(r, c)) log().change("write " + place(r, c) + word(stepgrid::item(endOf(items, c), 0))), endOf(seen, c) = endOf(items, c);
  }
  void look(bool whole) override {
    if ((lost |= items.size() > 40000000) == true) return;
    for (size_t c = 0; c < 2; c++) if (differs(0, c)) send(0, c);
    if (has(0, 0) && !fits(whole)) log().change(name->kind + " " + name->text), seen.clear();  // an item between the ends has changed
    for (; !fits(whole); seen.erase(queue ? seen.begin() : std::prev(seen.end()))) log().change("pop " + name->text);
    for (auto it = std::next(items.begin(), seen.size()); it != items.end(); seen.push_back(*it++)) log().change("push " + name->text + word(stepgrid::item(*it, 0)));
    cells = seen.size() * 4, age = whole ? 0 : age;
    if (name->rows < seen.size()) log().drawn += seen.size() - name->rows, name->rows = seen.size();
  }
  bool note(const void* at, size_t index, size_t, char how) override {
    if (at != address) return false;
    for (size_t i = log().base; index == none && i < log().notes.size(); i++) {  // a push or a pop is about to move the ends
      Note& n = log().notes[i];
      if (n.source == this && n.how == 'w') send(0, n.column), n.how = 'h';
    }
    look(false), lent = index != none || (lent && how == 'h');
    if (lost || (index == none && how != 'p')) return true;
    if (items.empty()) lost = how == 'p', log().miss(name->text, none);
    else if (lent) log().hold({this, 0, index, how == 'a' ? 'h' : how});
    return true;
  }
};

template <class Type, size_t rank> std::enable_if_t<(rank < 3)> follow(const char* name, const Type& it, Rank<rank>) { new Table<Type, rank>(name, it); }
template <class Type, size_t rank> std::enable_if_t<rank == 3 || rank == 4> follow(const char* name, const Type& it, Rank<rank>) { new Pile<Type, rank == 4>(name, it); }
template <class Type, size_t rank> std::enable_if_t<(rank > 4)> follow(const char*, const Type&, Rank<rank>) {}
class Watch {
  const void* address;
 public:
  // Spelled is 1 to draw strings as rows of characters.
  template <class Type, size_t spelled = 0> Watch(const char* name, const Type& it, Rank<spelled> = {}, size_t line = 0) : address(where(it)) {
    const size_t kind = Kind<Type>::value;
    log().declaredAt = line ? line : log().now.line;
    if (log().settle(true), log().on && log().named < 100) stepgrid::follow(name, it, Rank<(spelled ? (kind < 2 ? kind + 1 : 9) : kind)>()), log().joined = false;
  }
  ~Watch() { if (address) log().remove(address); }
  void keep() { address = nullptr; }
};

template <class Type> void index(const void* at, size_t i, char how) {
  using Cell = std::conditional_t<std::is_same<Type, std::vector<bool>::reference>::value, bool, Type>;
  log().note(at, i == none ? minusOne : i, Kind<Cell>::value ? 0 : sizeof(std::conditional_t<Kind<Cell>::value != 0, char, Cell>), how);
}

// A Call keeps the caller's statement for its return. One with a name is in the call tree.
class Call {
  size_t base = log().base; Statement caller = log().now; bool shown = false;
 public:
  Call() { log().settle(false), log().readTouched(), log().base = log().notes.size(); }
  template <class... Types> explicit Call(const char* name, const Types&... arguments) : Call() {
    if ((shown = log().on) == true) log().open++, log().emit("call " + string(name) + "(" + stepgrid::list(", ", arguments...) + ")");
  }
  ~Call() {
    Log& l = log();
    l.settle(true), l.notes.resize(l.base), l.base = base;
    if (shown) l.open--, l.emit("return" + l.result), l.result.clear();
    if ((l.now = caller).prints) l.showLine();
  }
  template <class Type> static const Type& result(const Type& it) { if (log().on) log().result = word(it); return it; }
};

template <class Type> struct Subscript {
  Type& table; const void* at; char how;
  template <class Index> auto operator[](const Index& i) -> decltype(table[i]) {
    return stepgrid::index<Element<Type>>(at, size_t(i), how), table[i];
  }
};
// A Cursor counts its way along a grid's row, for a range-for.
struct Cursor {
  const void* row; size_t column; void (*note)(const void*, size_t, char);
  explicit operator bool() const { return false; }
};
template <class Type, class At> auto offset(const Type& it, const At& at, int) -> decltype(size_t(at - it.begin())) { return size_t(at - it.begin()); }
template <class Type, class At> auto offset(const Type&, const At& at, long) -> std::enable_if_t<std::is_integral<At>::value, size_t> { return size_t(at); }
template <class Type, class At> size_t offset(const Type&, const At&, ...) { return none; }
template <class Type> const void* origin(Type* it, std::true_type) { return it; }
template <class Type> const void* origin(const Type& it, std::false_type) { return where(it); }
}  // namespace stepgrid

// What the page puts into a solution. None of it changes a type or a value.
inline bool sg_code(const char* line) { return stepgrid::log().print(std::string("@code ") + line), stepgrid::log().exact = true; }
inline void sg_line(std::size_t line, bool prints = false) {
  stepgrid::Log& l = stepgrid::log();
  if (l.on && (l.settle(true), l.now = {line, l.statements, prints}, prints)) l.showLine();
}
template <class Type> Type& sg_use(Type& it, char how) { return stepgrid::log().note(stepgrid::origin(it, std::is_pointer<Type>()), stepgrid::none, 0, how), it; }
template <class Type> auto sg_at(Type&& it, char how) {
  using Table = std::remove_reference_t<Type>;
  return stepgrid::Subscript<Table>{it, stepgrid::origin(it, std::is_pointer<Table>()), how};
}
template <class Type, class Index> Index sg_cell(Type& it, char how, Index i) { return stepgrid::index<stepgrid::Element<Type>>(stepgrid::where(it), std::size_t(i), how), i; }
template <class Type> Type& sg_end(Type& it, bool back, char how) { return it.empty() ? sg_use(it, 'e') : (sg_cell(it, how, back ? it.size() - 1 : 0), it); }
template <class Type> Type& sg_pile_end(Type& it, bool back, char how) { return stepgrid::log().note(stepgrid::where(it), back, 0, how), it; }
template <class Type> Type& sg_row(stepgrid::Cursor& cursor, Type& row) { return cursor = {stepgrid::where(row), 0, stepgrid::index<stepgrid::Element<Type>>}, row; }
inline void sg_next(stepgrid::Cursor& cursor, char how) { cursor.note(cursor.row, cursor.column++, how); }
// The place that an erase or an insert is given.
template <class Type, class At> At sg_place(const Type& it, At at) {
  for (stepgrid::Source* s : stepgrid::log().sources) if (s->address == stepgrid::where(it)) s->shift(), s->edited = stepgrid::offset(it, at, 0);
  return at;
}
template <class Type> const Type& sg_result(const Type& it) { return stepgrid::Call::result(it); }
// The label of a call that has no other: a vector's items, or its two ends.
template <class Type> const char* sg_items(const Type&) { return ""; }
template <class Type> std::string sg_items(const std::vector<Type>& it) {
  std::string label;
  for (std::size_t i = 0; i < it.size() && stepgrid::log().on; i++)
    if (i == 2 && it.size() > 8) label += " ...", i = it.size() - 4;
    else label += (i ? " " : "") + stepgrid::text(it[i]);
  return label;
}
inline stepgrid::Fields<> sg_pack() { return {}; }
template <class One, class... Rest> stepgrid::Fields<One, Rest...> sg_pack(One first, Rest... rest) { return {first, sg_pack(rest...)}; }

// Any solution may call these two.
template <class... Types> void sg_say(const Types&... parts) { stepgrid::log().settle(true), stepgrid::log().emit("say " + stepgrid::list("", parts...)); }
// How is "good", "bad", "note" or "none". One index of a grid marks its row.
template <class Type> void sg_mark(const std::string& how, const Type& table, std::size_t i = 0, std::size_t j = stepgrid::none) {
  stepgrid::Log& l = stepgrid::log();
  if (l.settle(true), l.reading) l.now = l.shown;  // so that the reads behind a mark are in its step
  bool found = false;
  for (stepgrid::Source* s : l.sources) {
    if (s->address != stepgrid::where(table)) continue;
    found = true;
    bool grid = s->name->kind == "grid", row = grid && j == stepgrid::none;
    std::size_t r = grid ? i : 0, c = row ? 0 : grid ? j : i;
    if (!s->has(r, c) || (how != "good" && how != "bad" && how != "note" && how != "none")) l.emit("say There is no such cell or mark.");
    else do l.change("mark " + s->place(r, c) + " " + how); while (row && s->has(r, ++c));
  }
  if (!found) l.emit("say What is marked here is not drawn.");
  l.joined = false;
}

// Tracing by hand.
#include <algorithm>
#include <numeric>
namespace stepgrid {
inline void touch(const void* at, char how, size_t index = none) { if (!log().exact) log().settle(false), log().note(at, index, 0, how); }

// Cells adds no data to its type, so sizeof stays right, and a grid's row can be viewed as one.
template <class Type, size_t rank = Kind<Type>::value> struct Cells;
template <class Type> struct Raw : Type { using Type::Type; using Type::operator=; Raw() = default; Raw(const Type& it) : Type(it) {} Type& raw() { return *this; } };
template <class Type, size_t length> struct Raw<Type[length]> {
  Type cells[length] = {};
  Raw() = default;
  Raw(std::initializer_list<Type> first) { for (size_t i = 0; i < first.size() && i < length; i++) cells[i] = first.begin()[i]; }
  auto& raw() { return cells; }
  operator Type*() { return touch(this, 'a'), cells; }
};
template <class Type> Type&& view(Type&& it, std::false_type) { return std::forward<Type>(it); }
template <class Type> auto& view(Type& it, std::true_type) { return reinterpret_cast<Cells<Type>&>(it); }
template <class Type, size_t rank> struct Cells : Raw<Type> {
  using Raw<Type>::Raw; using Raw<Type>::operator=;
  template <class Index> auto operator[](Index i) -> std::conditional_t<rank == 2, Cells<Element<Type>>&, decltype(std::declval<Type&>()[i])> {
    if (!log().exact && rank < 3) log().settle(false), stepgrid::index<Element<Type>>(this, size_t(i), rank == 2 ? 'h' : 't');
    if (!log().exact && rank == 2 && size_t(i) != stepgrid::lengthOf(this->raw())) stepgrid::index<Element<Type>>(this, size_t(i), 'o');
    return stepgrid::view(this->raw()[i], std::integral_constant<bool, rank == 2>());
  }
  template <class Index> decltype(auto) operator[](Index i) const { return const_cast<Cells&>(*this)[i]; }
  auto begin() { return touch(this, 'a'), std::begin(this->raw()); }
  auto begin() const { return const_cast<Cells&>(*this).begin(); }
  auto end() const { return std::end(const_cast<Cells&>(*this).raw()); }
  void push_back(const Element<Type>& it) { touch(this, 'h'), this->raw().push_back(it), touch(this, 'h'); }
};
template <class Type> struct Piled : Raw<Type> {
  using Raw<Type>::Raw; using Raw<Type>::operator=;
  void push(const typename Type::value_type& it) { touch(this, 'h'), Type::push(it), touch(this, 'h'); }
  void pop() { touch(this, 'p'), Type::pop(), touch(this, 'h'); }
  decltype(auto) top() { return touch(this, 'r', 0), Type::top(); }
  decltype(auto) front() { return touch(this, 'r', 0), Type::front(); }
  decltype(auto) back() { return touch(this, 'r', 1), Type::back(); }
};
template <class Type, size_t kind = Kind<Type>::value>
using Base = std::conditional_t<kind == 1 || kind == 2, Cells<Type>, std::conditional_t<kind == 3 || kind == 4, Piled<Type>, Raw<Type>>>;
template <class Type> struct Traced : Base<Type> {
  using Base<Type>::operator=;
  template <class... Types> explicit Traced(const char* name, const Types&... arguments) : Base<Type>(arguments...) { Watch(name, this->raw()).keep(); }
  template <class Item> Traced(const char* name, std::initializer_list<Item> items) : Base<Type>(items) { Watch(name, this->raw()).keep(); }
  ~Traced() { log().remove(this); }
};

// In sort(a, a + n) the two ends differ in type, which the standard's algorithms do not allow.
#define SG_RANGE(algorithm) template <class Type, size_t length, class... Rest> \
  auto algorithm(Raw<Type[length]>& first, Type* last, Rest... rest) { return std::algorithm(static_cast<Type*>(first), last, rest...); }
SG_RANGE(sort) SG_RANGE(stable_sort) SG_RANGE(fill) SG_RANGE(reverse) SG_RANGE(unique) SG_RANGE(next_permutation) SG_RANGE(copy) SG_RANGE(iota)
SG_RANGE(min_element) SG_RANGE(max_element) SG_RANGE(lower_bound) SG_RANGE(upper_bound) SG_RANGE(binary_search) SG_RANGE(find) SG_RANGE(count) SG_RANGE(accumulate)
}  // namespace stepgrid

#define SG_WATCH(name) stepgrid::Watch sg_watch_##name(#name, name, stepgrid::Rank<0>(), __LINE__)
#define SG_CALL(...) stepgrid::Call sg_call{static_cast<const char*>(__func__), __VA_ARGS__}
#define SG_RESULT(...) stepgrid::Call::result((__VA_ARGS__))
#endif
