package headers

// Macros defines those that every program has.
const Macros = `#ifdef _WIN32
#define _MSC_VER 1930
#define _WIN64 1
#define _M_X64 100
#define RAND_MAX 32767
#define CLOCKS_PER_SEC 1000
#define CLK_TCK CLOCKS_PER_SEC
#define WINAPI
#define CALLBACK
#define APIENTRY
#define __cdecl
#define __stdcall
#define __declspec(what)
#define __forceinline inline
#define VOID void
#define CONST const
#define _tmain main
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define ARRAYSIZE _countof
#define ZeroMemory(to, size) memset(to, 0, size)
#define CopyMemory memcpy
#define UNREFERENCED_PARAMETER(name) ((void)(name))
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define __min(a, b) (((a) < (b)) ? (a) : (b))
#define __max(a, b) (((a) > (b)) ? (a) : (b))
#else
#define __GNUC__ 12
#define __linux__ 1
#define __x86_64__ 1
#define __SIZEOF_INT128__ 16
#define RAND_MAX 2147483647
#define CLOCKS_PER_SEC 1000000L
#endif

#define __STDC__ 1
#define __int8 char
#define __int16 short
#define __int32 int
#define _int8 char
#define _int16 short
#define _int32 int
#define _int64 long long
#define __inline inline
#define __inline__ inline
#define __restrict
#define __restrict__
#define __extension__
#define __int64 long long
#define typeof __typeof__
#define _Static_assert static_assert
#define _Pragma(text)
#define _Alignas alignas
#define __alignof__ _Alignof
#define thread_local

#ifdef __cplusplus
#define NULL 0L
#else
#define NULL ((void*)0)
#define restrict
#define _Noreturn
#define __STDC_VERSION__ 201710L
#endif

#define EOF (-1)
#define stdin ((FILE*)1)
#define stdout ((FILE*)2)
#define stderr ((FILE*)3)
#define BUFSIZ 8192
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2
#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1

#define offsetof(type, field) ((size_t)&((type*)0)->field)
#define va_start(list, last) ((list) = _arguments)
#define va_arg(list, type) (*(type*)(((list) += 24) - 24))
#define va_copy(to, from) ((to) = (from))
#define va_end(list) ((void)0)

#define INT8_MIN (-128)
#define INT8_MAX 127
#define UINT8_MAX 255
#define INT16_MIN (-32768)
#define INT16_MAX 32767
#define UINT16_MAX 65535
#define INT32_MIN INT_MIN
#define INT32_MAX INT_MAX
#define UINT32_MAX UINT_MAX
#define INT64_MIN (-INT64_MAX - 1)
#define INT64_MAX 9223372036854775807L
#define UINT64_MAX 18446744073709551615UL
#define INTMAX_MAX INT64_MAX
#define SIZE_MAX UINT64_MAX
#define PRId32 "d"
#define PRId64 "jd"
#define PRIu64 "ju"
#define PRIu32 "u"
#define PRIx32 "x"
#define PRIx64 "jx"
#define SCNd64 "jd"
#define SCNu64 "ju"

#pragma from assert.h, cassert
#define assert(...) ((__VA_ARGS__) ? (void)0 : _fail(2))

#pragma from limits.h, climits
#define CHAR_BIT 8
#define CHAR_MIN (-128)
#define CHAR_MAX 127
#define SCHAR_MIN (-128)
#define SCHAR_MAX 127
#define UCHAR_MAX 255
#define SHRT_MIN (-32768)
#define SHRT_MAX 32767
#define USHRT_MAX 65535
#define INT_MIN (-2147483647 - 1)
#define INT_MAX 2147483647
#define UINT_MAX 4294967295U
#define LONG_MIN (-9223372036854775807L - 1)
#define LONG_MAX 9223372036854775807L
#define ULONG_MAX 18446744073709551615UL
#define LLONG_MIN (-9223372036854775807LL - 1)
#define LLONG_MAX 9223372036854775807LL
#define ULLONG_MAX 18446744073709551615ULL
#define LONG_LONG_MIN LLONG_MIN
#define LONG_LONG_MAX LLONG_MAX
#define __INT_MAX__ INT_MAX
#define __LONG_MAX__ LONG_MAX
#define __LONG_LONG_MAX__ LLONG_MAX

#pragma from float.h, cfloat
#define FLT_MIN 1.17549435082228750797e-38F
#define FLT_MAX 3.40282346638528859812e+38F
#define FLT_EPSILON 1.1920928955078125e-7F
#define FLT_DIG 6
#define DBL_MIN 2.22507385850720138309e-308
#define DBL_MAX 1.79769313486231570815e+308
#define DBL_EPSILON 2.22044604925031308085e-16
#define DBL_DIG 15
#define LDBL_MIN 3.36210314311209350626e-4932L
#define LDBL_MAX 1.18973149535723176502e+4932L
#define LDBL_EPSILON 1.08420217248550443401e-19L
#define LDBL_DIG 18
#define __FLT_MAX__ FLT_MAX
#define __DBL_MAX__ DBL_MAX
#define __DBL_MIN__ DBL_MIN
#define __DBL_EPSILON__ DBL_EPSILON

#pragma from math.h, cmath, complex, random
#define M_PI M_PI
#define M_E M_E
#define INFINITY (1.0F / 0.0F)
#define HUGE_VAL (1.0 / 0.0)
#define NAN (-(0.0F / 0.0F))
`

// WindowsMacros follow those for a program's own text, and not for the library's, whose long has 8 bytes everywhere.
const WindowsMacros = `#pragma from limits.h, climits
#define LONG_MIN INT_MIN
#define LONG_MAX INT_MAX
#define ULONG_MAX UINT_MAX
#pragma from
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define min(a, b) (((a) < (b)) ? (a) : (b))
#ifndef __cplusplus
#define wchar_t unsigned short
#endif
#define TEXT(text) text
#define _T TEXT
#define _TEXT TEXT
`

// TurboC stands in for the header Turboc.h of the Tetris course, whose functions are in the library.
const TurboC = `#include <windows.h>
#include <conio.h>
#define delay(n) Sleep(n)
#define randomize() srand((unsigned)time(NULL))
#define random(n) (rand() % (n))
`
