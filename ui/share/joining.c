#include "joining.h"

#include <string.h>

static bool is_forwarded(const struct way_in *way)
{
	return strcmp(way->shown.host, way->listening.host) != 0 ||
	       way->shown.port != way->listening.port;
}

void joining_add_obstacles(const struct way_in *way, const char *remedy, struct view *view)
{
	if (host_is_loopback(way->shown.host))
		view_line(view, TONE_CAUTION,
			  "No phone can reach %s, which is this computer only. %s", way->shown.host,
			  is_forwarded(way) ? "Give the links another host." : remedy);
	if (way->wsl == WSL_APART && !is_forwarded(way))
		view_line(view, TONE_CAUTION,
			  "WSL hides this game from the Wi-Fi. It needs networkingMode=mirrored "
			  "and a "
			  "Hyper-V firewall rule, or before Windows 11 22H2, netsh interface "
			  "portproxy.");
}

static void add_check(struct view *view, const char *text)
{
	view_line(view, TONE_FAINT, "•");
	view_cell(view);
	view_add(view, TONE_PLAIN, "%s", text);
}

void joining_add_checks(const struct way_in *way, struct view *view)
{
	view_line(view, TONE_HEADING, "If a phone cannot open its link");
	if (is_forwarded(way))
		add_check(view,
			  phrase_format("%s:%d must lead to %s:%d.", way->shown.host,
					way->shown.port, way->listening.host, way->listening.port)
				  .text);
	add_check(view,
		  phrase_format("Let TCP port %d through %s firewall.", way->shown.port,
				way->wsl == WSL_MIRRORED ? "WSL's Hyper-V" : "this computer's")
			  .text);
	add_check(view, "Turn mobile data off, if the Wi-Fi has no internet.");
	add_check(view, "If Safari warns that the page is not HTTPS, continue to it.");
	add_check(view, "Avoid a guest Wi-Fi, which keeps devices apart.");
}

static void add_mirroring(const struct way_in *way, struct view *view)
{
	if (way->wsl == WSL_MIRRORED) {
		view_line(view, TONE_HEADING, "To let phones into WSL");
		view_line(view, TONE_PLAIN, "Run this once, in PowerShell as administrator:");
	} else {
		view_line(view, TONE_HEADING,
			  "To let phones into WSL, on Windows 11 22H2 or later");
		view_line(view, TONE_PLAIN, "Put these lines in %%UserProfile%%\\.wslconfig:");
		view_line(view, TONE_STRONG, "  [wsl2]");
		view_line(view, TONE_STRONG, "  networkingMode=mirrored");
		view_line(view, TONE_PLAIN,
			  "Quit, then run this and wsl --shutdown in PowerShell as administrator:");
	}
	view_line(view, TONE_STRONG,
		  "  New-NetFirewallHyperVRule -Name Adjutant -DisplayName Adjutant `");
	view_line(view, TONE_STRONG, "    -VMCreatorId '{40E0AC32-46A5-438A-A0B2-2B479E8F2E90}' `");
	view_line(view, TONE_STRONG, "    -Direction Inbound -Protocol TCP -LocalPorts %d",
		  way->listening.port);
	view_row(view);
}

static void add_forwarding(const struct way_in *way, struct view *view)
{
	const struct endpoint *game = &way->listening;

	view_line(view, TONE_HEADING, "On older Windows");
	view_line(view, TONE_PLAIN,
		  "Run these in PowerShell as administrator, the first after every restart:");
	view_line(view, TONE_STRONG, "  netsh interface portproxy add v4tov4 listenport=%d `",
		  way->shown.port);
	view_line(view, TONE_STRONG, "    connectaddress=%s connectport=%d",
		  host_is_loopback(game->host) ? "WSL-ADDRESS" : game->host, game->port);
	view_line(view, TONE_STRONG,
		  "  netsh advfirewall firewall add rule name=Adjutant dir=in action=allow `");
	view_line(view, TONE_STRONG, "    protocol=TCP localport=%d", way->shown.port);
	if (!is_forwarded(way))
		view_line(view, TONE_PLAIN,
			  "Then start Adjutant with --link and the Wi-Fi address that ipconfig "
			  "shows.");
	view_row(view);
}

void joining_add_wsl_steps(const struct way_in *way, struct view *view)
{
	if (way->wsl != WSL_NONE)
		add_mirroring(way, view);
	if (way->wsl == WSL_APART)
		add_forwarding(way, view);
}
