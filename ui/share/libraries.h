/*
 * The libraries that sharing needs. They are loaded only when a game is shared, since linking
 * libmicrohttpd would slow every start and take as much memory again as the game does.
 */
#pragma once

#include <microhttpd.h>
#include <qrencode.h>

#include "adjutant/text.h"

/* clang-format off */
#define HTTP_FUNCTIONS(F) \
	F(MHD_add_response_header) F(MHD_create_response_from_buffer) \
	F(MHD_create_response_from_callback) F(MHD_destroy_response) F(MHD_get_connection_info) \
	F(MHD_get_fdset2) F(MHD_get_timeout) F(MHD_lookup_connection_value) F(MHD_queue_response) \
	F(MHD_resume_connection) F(MHD_run) F(MHD_start_daemon) F(MHD_stop_daemon) \
	F(MHD_suspend_connection)
#define QR_FUNCTIONS(F) F(QRcode_encodeString8bit) F(QRcode_free)
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member. */
#define FUNCTION_POINTER(name) __typeof__(name) *name;
/* clang-format on */

struct libraries {
	HTTP_FUNCTIONS(FUNCTION_POINTER)
	QR_FUNCTIONS(FUNCTION_POINTER)
};

/* They stay loaded for the life of the program. The error names the one that is missing. */
bool libraries_load(struct libraries *libraries, struct phrase *error);
