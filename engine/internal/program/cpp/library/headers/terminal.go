package headers

const terminalHeader = `// A terminal, as POSIX has it.

typedef unsigned useconds_t;
struct timeval { long tv_sec, tv_usec; };
struct timespec { long tv_sec, tv_nsec; };
extern "unistd.h";
static unsigned sleep(unsigned seconds) { return _sleep(seconds * 1000000000L, false), 0; }
static int usleep(unsigned microseconds) { return _sleep(microseconds * 1000L, false), 0; }
static int isatty(int descriptor) { return descriptor <= 2; }
extern "";
static int nanosleep(const timespec* length, timespec* left) { return _sleep(length->tv_sec * 1000000000 + length->tv_nsec, false), 0; }
const int CLOCK_REALTIME = 0;
const int CLOCK_MONOTONIC = 1;
static int clock_gettime(int which, timespec* now) {
  long passed = _nanoseconds();
  return *now = {1700000000 + _seed() + passed / 1000000000, passed % 1000000000}, 0;
}
static int gettimeofday(timeval* now, void* zone) {
  timespec exact;
  clock_gettime(CLOCK_REALTIME, &exact);
  return *now = {exact.tv_sec, exact.tv_nsec / 1000}, 0;
}
static int fileno(FILE* file) { return (long)file - 1; }

#define NUMBER(name, value) const int name = value;
const int LC_CTYPE = 0;
const int LC_ALL = 6;
static char* setlocale(int category, const char* name) { return (char*)"C"; }

// No signal ever comes.
NUMBER(SIGINT, 2) NUMBER(SIGTERM, 15) NUMBER(SIGWINCH, 28)
extern "signal.h csignal";
static auto signal(int number, void (*handler)(int)) { return handler; }
extern "";

NUMBER(ISIG, 1) NUMBER(ICANON, 2) NUMBER(ECHO, 8) NUMBER(ECHOE, 16) NUMBER(ECHONL, 64) NUMBER(IEXTEN, 0x8000)
NUMBER(ECHOK, 32) NUMBER(ECHOCTL, 0x200) NUMBER(IGNBRK, 1) NUMBER(BRKINT, 2) NUMBER(IGNPAR, 4) NUMBER(PARMRK, 8) NUMBER(INPCK, 16)
NUMBER(ISTRIP, 32) NUMBER(INLCR, 64) NUMBER(IGNCR, 128) NUMBER(ICRNL, 256) NUMBER(IXON, 0x400) NUMBER(IXOFF, 0x1000)
NUMBER(OPOST, 1) NUMBER(ONLCR, 4) NUMBER(CS8, 48) NUMBER(CSIZE, 48) NUMBER(PARENB, 256)
NUMBER(VTIME, 5) NUMBER(VMIN, 6) NUMBER(TCSANOW, 0) NUMBER(TCSADRAIN, 1) NUMBER(TCSAFLUSH, 2) NUMBER(TCIFLUSH, 0)
NUMBER(F_GETFL, 3) NUMBER(F_SETFL, 4) NUMBER(O_NONBLOCK, 0x800) NUMBER(O_NDELAY, 0x800) NUMBER(TIOCGWINSZ, 0x5413) NUMBER(FIONREAD, 0x541b)
NUMBER(POLLIN, 1)
typedef unsigned tcflag_t;
struct termios {
  unsigned c_iflag, c_oflag, c_cflag, c_lflag;
  unsigned char c_cc[32];
};
termios _terminal = {ICRNL, OPOST | ONLCR, CS8, ISIG | ICANON | ECHO, {0, 0, 0, 0, 0, 0, 1}};
void _set_input_mode(bool by_lines, bool echoes, long patience, bool keeps_return);
bool _has_key();
static int _apply_terminal() {
  bool by_lines = _terminal.c_lflag & ICANON;
  long patience = _is_nonblocking ? 0 : by_lines || _terminal.c_cc[VMIN] ? LONG_MAX : _terminal.c_cc[VTIME] * 100000000L;
  _set_input_mode(by_lines, _terminal.c_lflag & ECHO, patience, !(_terminal.c_iflag & ICRNL));
  return 0;
}
static int tcgetattr(int descriptor, termios* settings) { return *settings = _terminal, 0; }
static void cfmakeraw(termios* settings) { *settings = {0, 0, CS8, 0, {0, 0, 0, 0, 0, 0, 1}}; }
static int tcflush(int descriptor, int which) { return _drop_typed(true), 0; }
static int tcsetattr(int descriptor, int when, const termios* settings) {
  if (when == TCSAFLUSH) _drop_typed(true);
  return _terminal = *settings, _apply_terminal();
}
static int fcntl(int descriptor, int command, ...) {
  if (command != F_SETFL) return _is_nonblocking ? O_NONBLOCK : 0;
  return _is_nonblocking = *(int*)_arguments & O_NONBLOCK, _apply_terminal();
}

struct winsize { unsigned short ws_row, ws_col, ws_xpixel, ws_ypixel; };
#define CURSOR_X 0
#define CURSOR_Y 1
#define COLUMNS 2
#define ROWS 3
#define COLOURS 4
#define CURSOR_SHOWS 5
int _console_fact(void* screen, int which);
static int ioctl(int descriptor, unsigned long request, void* answer) {
  if (request == FIONREAD) *(int*)answer = _has_key();
  else *(winsize*)answer = {(unsigned short)_console_fact(stdout, ROWS), (unsigned short)_console_fact(stdout, COLUMNS)};
  return 0;
}

// Standard input is all that a program can wait for.
static bool _await_key(long nanoseconds) {
  if (_has_key()) return true;
  return nanoseconds && (_sleep(nanoseconds < 0 ? LONG_MAX : nanoseconds, true), _has_key());
}
struct fd_set { long _bits; };
static void FD_ZERO(fd_set* set) { set->_bits = 0; }
static void FD_SET(int descriptor, fd_set* set) { set->_bits |= 1L << descriptor; }
static int FD_ISSET(int descriptor, fd_set* set) { return set->_bits >> descriptor & 1; }
extern "sys/select.h sys/time.h unistd.h";
static int select(int count, fd_set* readable, fd_set* writable, fd_set* odd, timeval* patience) {
  long nanoseconds = patience ? patience->tv_sec * 1000000000 + patience->tv_usec * 1000 : -1;
  if (!readable || !FD_ISSET(0, readable)) return _sleep(nanoseconds, false), 0;
  return readable->_bits = _await_key(nanoseconds);
}
struct pollfd {
  int fd;
  short events, revents;
};
extern "poll.h";
static int poll(pollfd* wanted, unsigned long count, int milliseconds) { return wanted->revents = _await_key(milliseconds * 1000000L); }
extern "";
`
