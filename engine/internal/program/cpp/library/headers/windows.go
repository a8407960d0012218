package headers

const windowsHeader = `// Windows' types, its clocks and its keyboard. A call that only dresses the window, or plays a sound, does nothing.

extern "windows.h";
#define WITH_POINTERS(T, name) \
  typedef T name; \
  typedef T* P##name; \
  typedef T* LP##name;
WITH_POINTERS(int, BOOL) WITH_POINTERS(unsigned char, BYTE) WITH_POINTERS(unsigned short, WORD) WITH_POINTERS(unsigned, DWORD)
WITH_POINTERS(int, INT) WITH_POINTERS(int, LONG)
typedef char CHAR;
typedef unsigned char UCHAR;
typedef unsigned char BOOLEAN;
typedef unsigned char boolean;
typedef unsigned char byte;
typedef short SHORT;
typedef unsigned short USHORT;
typedef unsigned UINT;
typedef unsigned ULONG;
typedef float FLOAT;
typedef double DOUBLE;
typedef signed char INT8;
typedef short INT16;
typedef int INT32;
typedef long long INT64;
typedef unsigned char UINT8;
typedef unsigned short UINT16;
typedef unsigned UINT32;
typedef unsigned long long UINT64;
typedef long long LONGLONG;
typedef unsigned long long ULONGLONG;
typedef unsigned long long DWORD64;
typedef size_t SIZE_T;
typedef wchar_t WCHAR;
typedef char TCHAR;
typedef char _TCHAR;
typedef char* LPSTR;
typedef char* LPTSTR;
typedef const char* LPCSTR;
typedef const char* LPCTSTR;
typedef wchar_t* LPWSTR;
typedef const wchar_t* LPCWSTR;
typedef void* PVOID;
typedef void* LPVOID;
typedef const void* LPCVOID;
typedef void* HANDLE;
typedef void* HWND;
typedef void* HMENU;
NUMBER(FALSE, 0) NUMBER(TRUE, 1) NUMBER(MAX_PATH, 260)
const DWORD INFINITE = -1;
struct POINT { LONG x, y; };
struct RECT { LONG left, top, right, bottom; };
union LARGE_INTEGER {
  LONGLONG QuadPart;
  struct {
    DWORD LowPart;
    LONG HighPart;
  };
};
struct SYSTEMTIME { WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds; };

// Windows wakes a program only every 15 ms or so, unless it asks for better. Games that count Sleep(1) are tuned to that.
DWORD _shortest_sleep = 15;
static UINT timeBeginPeriod(UINT milliseconds) { return _shortest_sleep = milliseconds, 0; }
static UINT timeEndPeriod(UINT milliseconds) { return _shortest_sleep = 15, 0; }
static void Sleep(DWORD milliseconds) {
  _sleep((milliseconds && milliseconds < _shortest_sleep ? _shortest_sleep : milliseconds) * 1000000L, false);
}
// The machine has been on for an hour, and a little more for each seed.
static long _uptime() { return (3600000 + _seed()) * 1000000 + _nanoseconds(); }
static ULONGLONG GetTickCount64() { return _uptime() / 1000000; }
static DWORD GetTickCount() { return GetTickCount64(); }
static DWORD timeGetTime() { return GetTickCount64(); }
static BOOL QueryPerformanceFrequency(LARGE_INTEGER* ticks) { return ticks->QuadPart = 10000000, TRUE; }
static BOOL QueryPerformanceCounter(LARGE_INTEGER* ticks) { return ticks->QuadPart = _uptime() / 100, TRUE; }
static void GetLocalTime(SYSTEMTIME* now) {
  timespec exact;
  tm date;
  clock_gettime(CLOCK_REALTIME, &exact);
  gmtime_r(&exact.tv_sec, &date);
  now->wYear = date.tm_year + 1900, now->wMonth = date.tm_mon + 1, now->wDayOfWeek = date.tm_wday, now->wDay = date.tm_mday;
  now->wHour = date.tm_hour, now->wMinute = date.tm_min, now->wSecond = date.tm_sec, now->wMilliseconds = exact.tv_nsec / 1000000;
}
static void ExitProcess(UINT status) { _exit(status); }
static DWORD GetLastError() { return 0; }
static HANDLE LocalFree(HANDLE block) { return nullptr; }

NUMBER(VK_LBUTTON, 1) NUMBER(VK_RBUTTON, 2) NUMBER(VK_MBUTTON, 4) NUMBER(VK_BACK, 8) NUMBER(VK_TAB, 9)
NUMBER(VK_RETURN, 13) NUMBER(VK_SHIFT, 16) NUMBER(VK_CONTROL, 17) NUMBER(VK_MENU, 18) NUMBER(VK_PAUSE, 19)
NUMBER(VK_CAPITAL, 20) NUMBER(VK_ESCAPE, 27) NUMBER(VK_SPACE, 32) NUMBER(VK_PRIOR, 33) NUMBER(VK_NEXT, 34)
NUMBER(VK_END, 35) NUMBER(VK_HOME, 36) NUMBER(VK_LEFT, 37) NUMBER(VK_UP, 38) NUMBER(VK_RIGHT, 39)
NUMBER(VK_DOWN, 40) NUMBER(VK_INSERT, 45) NUMBER(VK_DELETE, 46) NUMBER(VK_NUMPAD0, 96) NUMBER(VK_NUMPAD1, 97)
NUMBER(VK_NUMPAD2, 98) NUMBER(VK_NUMPAD3, 99) NUMBER(VK_NUMPAD4, 100) NUMBER(VK_NUMPAD5, 101) NUMBER(VK_NUMPAD6, 102)
NUMBER(VK_NUMPAD7, 103) NUMBER(VK_NUMPAD8, 104) NUMBER(VK_NUMPAD9, 105) NUMBER(VK_ADD, 107) NUMBER(VK_SUBTRACT, 109)
NUMBER(VK_F1, 112) NUMBER(VK_F2, 113) NUMBER(VK_F3, 114) NUMBER(VK_F4, 115) NUMBER(VK_F5, 116)
NUMBER(VK_F6, 117) NUMBER(VK_F7, 118) NUMBER(VK_F8, 119) NUMBER(VK_F9, 120) NUMBER(VK_F10, 121)
NUMBER(VK_F11, 122) NUMBER(VK_F12, 123) NUMBER(VK_LSHIFT, 160) NUMBER(VK_RSHIFT, 161) NUMBER(VK_LCONTROL, 162)
NUMBER(VK_RCONTROL, 163) NUMBER(VK_OEM_1, 186) NUMBER(VK_OEM_PLUS, 187) NUMBER(VK_OEM_COMMA, 188) NUMBER(VK_OEM_MINUS, 189)
NUMBER(VK_OEM_PERIOD, 190) NUMBER(VK_OEM_2, 191)
int _key_state(int key);
static SHORT GetAsyncKeyState(int key) { return _key_state(key == VK_LSHIFT ? VK_SHIFT : key); }
static SHORT GetKeyState(int key) { return GetAsyncKeyState(key) < 0 ? -128 : 0; }

NUMBER(SND_SYNC, 0) NUMBER(SND_ASYNC, 1) NUMBER(SND_NODEFAULT, 2) NUMBER(SND_LOOP, 8) NUMBER(SND_NOSTOP, 16) NUMBER(SND_PURGE, 64)
NUMBER(SND_FILENAME, 0x20000)
static BOOL Beep(DWORD pitch, DWORD milliseconds) { return _sleep(milliseconds * 1000000L, false), TRUE; }
// Most calls that take a text have three names.
#define ANY_TEXT(Result, name, parameters, result) \
  static Result name parameters { return result; } \
  static Result name##A parameters { return result; } \
  static Result name##W parameters { return result; }
ANY_TEXT(BOOL, PlaySound, (LPCVOID name, HANDLE module, DWORD flags), TRUE)
ANY_TEXT(BOOL, sndPlaySound, (LPCVOID name, UINT flags), TRUE)
ANY_TEXT(DWORD, mciSendString, (LPCVOID command, LPVOID answer, UINT room, HWND window), 0)

// No call has a reason for failing, so there is no message for one.
NUMBER(FORMAT_MESSAGE_ALLOCATE_BUFFER, 0x100) NUMBER(FORMAT_MESSAGE_IGNORE_INSERTS, 0x200) NUMBER(FORMAT_MESSAGE_FROM_SYSTEM, 0x1000)
NUMBER(LANG_NEUTRAL, 0) NUMBER(SUBLANG_DEFAULT, 1)
static DWORD MAKELANGID(int language, int variety) { return variety << 10 | language; }
ANY_TEXT(DWORD, FormatMessage, (DWORD flags, LPCVOID source, DWORD error, DWORD language, LPVOID to, DWORD room, LPVOID arguments), 0)
ANY_TEXT(void, OutputDebugString, (LPCVOID text), (void)0)

NUMBER(CP_ACP, 0) NUMBER(CP_UTF8, 65001) NUMBER(GWL_STYLE, -16) NUMBER(SW_SHOW, 5) NUMBER(SW_MAXIMIZE, 3) NUMBER(SW_SHOWMAXIMIZED, 3)
NUMBER(WS_MAXIMIZEBOX, 0x10000) NUMBER(WS_MINIMIZEBOX, 0x20000) NUMBER(WS_SIZEBOX, 0x40000) NUMBER(WS_THICKFRAME, 0x40000)
NUMBER(SC_SIZE, 0xf000) NUMBER(SC_MINIMIZE, 0xf020) NUMBER(SC_MAXIMIZE, 0xf030) NUMBER(MF_BYCOMMAND, 0)
ANY_TEXT(BOOL, SetConsoleTitle, (LPCVOID title), TRUE)
ANY_TEXT(DWORD, GetConsoleTitle, (LPVOID title, DWORD room), (memset(title, 0, room < 2 ? room : 2), 0))
ANY_TEXT(LONG, GetWindowLong, (HWND window, int which), 0)
ANY_TEXT(LONG, SetWindowLong, (HWND window, int which, LONG value), 0)
static BOOL SetConsoleOutputCP(UINT page) { return TRUE; }
static BOOL SetConsoleCP(UINT page) { return TRUE; }
static HWND GetConsoleWindow() { return (HWND)1; }
static HWND GetForegroundWindow() { return GetConsoleWindow(); }
static BOOL GetWindowRect(HWND window, RECT* place) { return *place = {0, 0, 960, 480}, TRUE; }
static BOOL MoveWindow(HWND window, int x, int y, int width, int height, BOOL repaints) { return TRUE; }
NUMBER(SWP_NOSIZE, 1) NUMBER(SWP_NOMOVE, 2) NUMBER(SWP_NOZORDER, 4) NUMBER(SWP_SHOWWINDOW, 64) NUMBER(SM_CXSCREEN, 0) NUMBER(SM_CYSCREEN, 1)
static BOOL SetWindowPos(HWND window, HWND above, int x, int y, int width, int height, UINT flags) { return TRUE; }
static int GetSystemMetrics(int which) { return which == SM_CXSCREEN ? 1920 : 1080; }
static BOOL ShowWindow(HWND window, int how) { return TRUE; }
static HMENU GetSystemMenu(HWND window, BOOL resets) { return window; }
static BOOL DeleteMenu(HMENU menu, UINT item, UINT flags) { return TRUE; }
NUMBER(_CRTDBG_ALLOC_MEM_DF, 1) NUMBER(_CRTDBG_LEAK_CHECK_DF, 32)
static int _CrtSetDbgFlag(int flags) { return 0; }
static int _CrtDumpMemoryLeaks() { return 0; }
`
