/* How the forces are arranged: the deploy command, splitting, scouts and transfers.
 */
#include "adjutant/memory.h"
#include "commands.h"
#include "deployment.h"
#include "leaders.h"

enum { USUAL_SCOUTS = 2 };

static bool run_deploy(struct game *game, const struct args *args)
{
	struct piece *piece = arg_piece(args, "PATH");

	if (coc_is_deployed(game, piece))
		return game_refuse(game, "%s is on the table already.",
				   piece_label(game, piece).text);
	coc_deploy(game, piece);
	return true;
}

static bool is_part_of_unit(const struct game *game, const struct args *args,
			    const struct piece *team)
{
	return piece_unit(game, team) != team;
}

static bool may_send_scouts(const struct game *game, const struct args *args,
			    const struct piece *team)
{
	return is_part_of_unit(game, args, team) || coc_is_section(team);
}

static bool require_unit(struct game *game, const struct piece *team)
{
	return is_part_of_unit(game, NULL, team) ||
	       game_refuse(game, "%s is a unit by itself; name one of a section's teams.",
			   piece_label(game, team).text);
}

static bool run_split(struct game *game, const struct args *args)
{
	struct piece *team = arg_piece(args, "TEAM");

	if (!require_unit(game, team))
		return false;
	if (coc_troops(team)->split)
		return game_refuse_with(
			game, (struct remedy){"{join} brings it back.", "join brings it back."},
			"%s is split off already", piece_label(game, team).text);
	coc_deploy(game, team);
	coc_troops(team)->split = true;
	struct group group = coc_group(game, team);

	game_log(game, TONE_PLAIN, "%s splits off: %s.", piece_label(game, team).text,
		 coc_group_score(&group).text);
	return true;
}

static void return_scouts(struct game *game, struct piece *scouts, struct piece *home)
{
	const struct troops *from = coc_troops(scouts);
	struct troops *to = coc_troops(home);

	to->figures = smaller_of(to->figures + from->figures, COC_MAX_FIGURES);
	to->strength = smaller_of(to->strength + from->strength, COC_MAX_FIGURES);
	to->killed = smaller_of(to->killed + from->killed, STATE_MAX_COUNT);
	to->shock = smaller_of(to->shock + from->shock, COC_MAX_SHOCK);
	game_log(game, TONE_PLAIN, "%s return to %s with %d Shock: it has %s.", scouts->name,
		 piece_label(game, home).text, from->shock,
		 phrase_count(to->figures, "man", "men").text);
	coc_move_leaders(game, scouts, home);
	piece_erase(game, scouts);
}

/* Scouts whose own team has gone stay together as a team of the section. */
static void rejoin(struct game *game, struct piece *team)
{
	struct piece *home = piece_at(game, coc_troops(team)->scouting_for);

	if (home && home != team && !piece_is_gone(game, home)) {
		return_scouts(game, team, home);
		return;
	}
	coc_troops(team)->split = false;
	coc_troops(team)->scouting_for = 0;
	struct group group = coc_group(game, team);

	game_log(game, TONE_PLAIN, "%s rejoins its unit: %s.", piece_label(game, team).text,
		 coc_group_score(&group).text);
}

static struct piece *first_split_team(const struct game *game, int within)
{
	FOR_STANDING (team, game, within, TRAIT_TEAM)
		if (coc_troops(team)->split)
			return team;
	return NULL;
}

static bool run_join(struct game *game, const struct args *args)
{
	struct piece *piece = arg_piece(args, "TEAM|UNIT");
	int ref = piece->ref;
	struct piece *team = first_split_team(game, ref);

	if (!team)
		return game_refuse(game, "Nothing is split off from %s.",
				   piece_label(game, piece_unit(game, piece)).text);
	if (piece_is_gone(game, piece_unit(game, team)))
		return game_refuse(game,
				   "%s has left the table, so its scouts have nobody to rejoin.",
				   piece_label(game, piece_unit(game, team)).text);
	coc_deploy(game, piece);
	while (team) {
		rejoin(game, team);
		team = piece_at(game, ref) ? first_split_team(game, ref) : NULL;
	}
	return true;
}

static bool can_spare(struct game *game, const struct piece *team, int men)
{
	int figures = coc_troops(team)->figures;

	return men < figures ||
	       game_refuse(game, "%s has %s, and must keep one.", piece_label(game, team).text,
			   phrase_count(figures, "man", "men").text);
}

/* Men fill a team's gaps first. Any more take their places in the order of battle with them. */
static void move_men(struct troops *from, struct troops *to, int men)
{
	int gaps = larger_of(to->strength - to->figures, 0);
	int places = clamped(men - gaps, 0, from->strength);

	from->figures -= men;
	from->strength -= places;
	to->figures += men;
	to->strength = smaller_of(to->strength + places, COC_MAX_FIGURES);
}

static bool run_scouts(struct game *game, const struct args *args)
{
	struct piece *team = arg_piece(args, "TEAM");
	struct troops *home = coc_troops(team);
	int men = arg_number(args, "N");

	if (!may_send_scouts(game, args, team))
		return game_refuse(game,
				   "%s is a team by itself, and only a section sends out scouts.",
				   piece_label(game, team).text);
	if (!can_spare(game, team, men))
		return false;
	coc_deploy(game, team);
	const struct piece *unit = piece_unit(game, team);
	struct phrase name = piece_free_name(game, KIND_TEAM, unit->ref, "Scouts");
	struct piece *scouts = piece_add(game, KIND_TEAM, unit->ref, name.text);

	if (!scouts)
		return false;
	*coc_troops(scouts) = (struct troops){
		.arms = home->arms,
		.quality = home->quality,
		.deployed = true,
		.split = true,
		.scouting_for = piece_is(game, unit, TRAIT_GROUP) ? team->ref : unit->ref};
	scouts->in = team->in;
	move_men(home, coc_troops(scouts), men);
	game_log(game, TONE_PLAIN, "%s sends out %s, keeping %d.", piece_label(game, team).text,
		 phrase_count(men, "scout", "scouts").text, home->figures);
	return true;
}

static bool shares_unit(const struct game *game, const struct args *args, const struct piece *team)
{
	return pieces_standing(game, piece_unit(game, team)->ref, TRAIT_TEAM) > 1;
}

static bool is_other_team_of_unit(const struct game *game, const struct args *args,
				  const struct piece *team)
{
	const struct piece *first = arg_piece(args, "from");

	return first && team != first && piece_unit(game, team) == piece_unit(game, first);
}

static bool run_transfer(struct game *game, const struct args *args)
{
	struct piece *from = arg_piece(args, "from");
	struct piece *to = arg_piece(args, "to");
	int men = arg_number(args, "N");

	if (!is_other_team_of_unit(game, args, to))
		return game_refuse(game, "Men move only between two teams of one unit. To put "
					 "others right, correct each team's figures.");
	if (!can_spare(game, from, men))
		return false;
	if (coc_troops(to)->figures + men > COC_MAX_FIGURES)
		return game_refuse(game, "A team has at most %d figures.", COC_MAX_FIGURES);
	coc_deploy(game, from);
	move_men(coc_troops(from), coc_troops(to), men);
	game_log(game, TONE_PLAIN, "%s gives %s to %s: they have %d and %d.",
		 piece_label(game, from).text, phrase_count(men, "man", "men").text, to->name,
		 coc_troops(from)->figures, coc_troops(to)->figures);
	return true;
}

static bool is_waiting(const struct game *game, const struct args *args, const struct piece *piece)
{
	return piece_unit(game, piece) == piece && !coc_is_deployed(game, piece);
}

static bool can_split(const struct game *game, const struct args *args, const struct piece *team)
{
	return coc_group(game, team).teams > 1;
}

static bool is_split(const struct game *game, const struct args *args, const struct piece *piece)
{
	return piece_is(game, piece, TRAIT_TEAM) && coc_troops(piece)->split;
}

static bool any_is_split(const struct game *game)
{
	return first_split_team(game, 0) != NULL;
}

const struct command coc_force_commands[] = {
	{"deploy", "Deploy", "Bring a unit, a leader or an item on to the table.",
	 .args = {{ARG_PIECE, "PATH", "Who", .traits = TRAITS_OF_MEN | TRAIT_ITEM,
		   .prefers = TRAITS_OF_MEN, .offers = is_waiting}},
	 .run = run_deploy},
	{"split", "Split a team off", "It is more than 4\" from its unit, and stops sharing Shock.",
	 .args = {{ARG_PIECE, "TEAM", "Team", .traits = TRAIT_TEAM, .offers = can_split}},
	 .run = run_split},
	{"join", "Rejoin a unit", "A split team shares Shock again, or scouts return.",
	 .args = {{ARG_PIECE, "TEAM|UNIT", "Who", .traits = TRAIT_TEAM | TRAIT_GROUP,
		   .offers = is_split}},
	 .run = run_join, .offered = any_is_split},
	{"scouts", "Send out scouts", "Send some of a team's men off as a team of their own.",
	 .args = {{ARG_PIECE, "TEAM", "From", .traits = TRAIT_TEAM, .offers = may_send_scouts},
		  {ARG_NUMBER, "N", "Men", .optional = true, .least = 1, .most = COC_MAX_FIGURES,
		   .initial = USUAL_SCOUTS}},
	 .run = run_scouts},
	{"transfer", "Transfer men", "Move men between two teams of one unit.",
	 .args = {{ARG_PIECE, "TEAM", "From", .id = "from", .traits = TRAIT_TEAM,
		   .offers = shares_unit},
		  {ARG_PIECE, "TEAM", "To", .id = "to", .traits = TRAIT_TEAM,
		   .offers = is_other_team_of_unit},
		  {ARG_NUMBER, "N", "Men", .optional = true, .least = 1, .most = COC_MAX_FIGURES,
		   .initial = 1}},
	 .run = run_transfer},
	{0},
};
