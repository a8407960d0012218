package headers

const exceptionsHeader = `// The standard exceptions.

struct exception {
  virtual ~exception() {}
  virtual const char* what() const { return "std::exception"; }
};
struct _explained : exception {
  string _what;
  explicit _explained(const string& what) : _what(what) {}
  const char* what() const { return _what.c_str(); }
};
#define EXCEPTION(name, Base) \
  struct name : Base { \
    explicit name(const string& what) : Base(what) {} \
  };
EXCEPTION(logic_error, _explained)
EXCEPTION(invalid_argument, logic_error)
EXCEPTION(domain_error, logic_error)
EXCEPTION(length_error, logic_error)
EXCEPTION(out_of_range, logic_error)
EXCEPTION(runtime_error, _explained)
EXCEPTION(range_error, runtime_error)
EXCEPTION(overflow_error, runtime_error)
EXCEPTION(underflow_error, runtime_error)
#define PLAIN_EXCEPTION(name, text) \
  struct name : exception { \
    const char* what() const { return text; } \
  };
PLAIN_EXCEPTION(bad_alloc, "std::bad_alloc")
PLAIN_EXCEPTION(bad_cast, "std::bad_cast")
PLAIN_EXCEPTION(bad_function_call, "bad_function_call")
PLAIN_EXCEPTION(bad_optional_access, "bad optional access")

void terminate() { _fail(ABORTS); }

// The text is that of GCC's library, since programs print it.
static void _throw_out_of_range(const char* format, size_t index, size_t size) {
  char what[160];
  sprintf(what, format, index, size);
  throw out_of_range(what);
}

using _destructor = void (*)(void*);
void* _caught();
_destructor _leave_catch();
static void _end_catch() {
  void* object = _caught();
  if (_destructor destroy = _leave_catch()) destroy(object);
}
template <class T> T* _need_cast(T* pointer) { return pointer ? pointer : throw bad_cast(); }
`
