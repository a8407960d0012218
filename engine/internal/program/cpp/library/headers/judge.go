package headers

const judgeHeader = `// A judge's function: its arguments come as package cpp has rewritten them, and its result goes out as JSON.

static size_t _next_length() {
  size_t length;
  scanf("%zu:", &length);
  return length;
}
template <class T> static void _argument(T& value) {
  if constexpr (_trait(floating, T)) cin >> value;
  else {
    long n;
    cin >> n;
    value = n;
  }
}
static void _argument(string& s) { _read_into(s, cin, _next_length()); }
template <class T> static void _argument(vector<T>& items) {
  items.resize(_next_length());
  for (T& item : items) _argument(item);
}
template <class T> static void _argument(T*& items) {
  typedef remove_const_t<T> Item;
  size_t length = _next_length();
  Item* made = new Item[length + is_same_v<Item, char>]();
  if constexpr (is_same_v<Item, char>) fread(made, 1, length, stdin);
  else
    for (size_t i = 0; i < length; i++) _argument(made[i]);
  items = made;
}
template <class T> static size_t _length_of(T* items) { return _extent(items) / sizeof(T); }
template <class T> static size_t _columns_of(T* rows) { return _length_of(rows) ? _length_of(rows[0]) : 0; }

static void _write_json(const string& s) {
  putchar('"');
  for (unsigned char c : s) {
    if (c == '"' || c == '\\') printf("\\%c", c);
    else if (c == '\n') printf("\\n");
    else if (c < ' ') printf("\\u%04x", c);
    else putchar(c);
  }
  putchar('"');
}
template <class T> static void _write_items(const T* items, size_t count) {
  putchar('[');
  for (size_t i = 0; i < count; i++) i ? putchar(',') : 0, _write_json(items[i]);
  putchar(']');
}
template <class T> static void _write_json(const vector<T>& items) { _write_items(items.data(), items.size()); }
template <class T> static void _write_json(const T& value) {
  if constexpr (is_same_v<T, char*> || is_same_v<T, const char*>) _write_json(string(value));
  else if constexpr (is_pointer_v<T>) _write_items(value, _length_of(value));
  else if constexpr (is_same_v<T, bool>) printf(value ? "true" : "false");
  else if constexpr (is_same_v<T, char>) _write_json(string(1, value));
  else if constexpr (_trait(integral, T)) cout << to_string(value);
  else { // the fewest digits that give the same number
    char digits[32];
    for (int count = 1; sprintf(digits, "%.*g", count, (double)value), count < 17 && ((T)atof(digits) != value || strstr(digits, "e+"));) count++;
    printf("%s", digits);
  }
}
template <class T> static void _answer(const T& value) { _write_json(value), putchar('\n'); }
`
