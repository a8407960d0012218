package headers

const timeHeader = `// Dates and times. The time zone is UTC.

// The clock is virtual, and the date follows the option seed.
typedef long time_t;
#ifdef _WIN32
typedef int clock_t;
#else
typedef long clock_t;
#endif
long _nanoseconds();
long _seed();
void _sleep(long nanoseconds, bool until_key);
clock_t clock() { return _nanoseconds() / (1000000000 / CLOCKS_PER_SEC); }
time_t time(time_t* also) {
  time_t now = 1700000000 + _seed() + _nanoseconds() / 1000000000;
  if (also) *also = now;
  return now;
}
double difftime(time_t later, time_t earlier) { return later - earlier; }

struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; };

static long _floor_divide(long a, long b) { return a / b - (a % b < 0); }

// The days from 1970 to the first of a month, which counts from 0 and may lie outside its year.
static long _days_before(long year, long month) {
  long since_march = 12 * year + month - 2;
  year = _floor_divide(since_march, 12);
  long leap_days = _floor_divide(year, 4) - _floor_divide(year, 100) + _floor_divide(year, 400);
  return 365 * year + leap_days + (153 * (since_march - 12 * year) + 2) / 5 - 719468;
}

tm _date;
static tm* gmtime_r(const time_t* when, tm* date) {
  long day = _floor_divide(*when, 86400), year = 1971 + _floor_divide(400 * day, 146097);
  int second = *when - 86400 * day, month = 11;
  while (_days_before(year, 0) > day) year--;
  while (_days_before(year, month) > day) month--;
  *date = {second % 60, second / 60 % 60, second / 3600};
  date->tm_mday = day - _days_before(year, month) + 1, date->tm_mon = month, date->tm_year = year - 1900;
  date->tm_wday = (day % 7 + 11) % 7, date->tm_yday = day - _days_before(year, 0);
  return date;
}
tm* localtime_r(const time_t* when, tm* date) { return gmtime_r(when, date); }
tm* gmtime(const time_t* when) { return gmtime_r(when, &_date); }
tm* localtime(const time_t* when) { return gmtime_r(when, &_date); }
static time_t mktime(tm* date) {
  long day = _days_before(date->tm_year + 1900L, date->tm_mon) + date->tm_mday - 1;
  time_t when = ((24 * day + date->tm_hour) * 60 + date->tm_min) * 60 + date->tm_sec;
  return gmtime_r(&when, date), when;
}
`
