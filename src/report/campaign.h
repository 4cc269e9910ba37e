/* The report's section on the campaign so far. */
#pragma once

#include "format.h"

/* Writes nothing unless one of the lists has a record. */
void campaign_write(const struct session *session, const struct report_format *format);
