/* The rules of sight. Every limit includes its end. */
#include "sight.h"

#include "../rules/effects.h"
#include "../rules/tables.h"
#include "adjutant/memory.h"
#include "terrain.h"

const char *const sight_verdict_words[] = {"clear", "obscured", "broken", NULL};

struct phrase sight_inches(int distance)
{
	return phrase_format("%g\"", distance / (double)INCH);
}

struct phrase sight_place(const struct feature *feature)
{
	if (feature->from == feature->to)
		return sight_inches(feature->from);
	return phrase_format("%g-%s", feature->from / (double)INCH, sight_inches(feature->to).text);
}

static int limit(const struct game *game, const char *row)
{
	return rule_figure(game, "sight_limits", row);
}

static struct finding clear(struct phrase rule)
{
	return (struct finding){.verdict = VERDICT_CLEAR, .rule = rule};
}

static struct finding broken_at(int distance, struct phrase rule)
{
	return (struct finding){.verdict = VERDICT_BROKEN, .ends_at = distance, .rule = rule};
}

static struct finding reaching(const struct sight_line *line, int distance, struct phrase rule)
{
	return line->range <= distance ? clear(rule) : broken_at(distance, rule);
}

/* Of two that break sight, the nearer is the worse. */
static bool is_worse(const struct finding *one, const struct finding *other)
{
	if (one->verdict != other->verdict)
		return one->verdict > other->verdict;
	return one->verdict == VERDICT_BROKEN && one->ends_at < other->ends_at;
}

static void take_worse(struct finding *finding, struct finding other)
{
	if (!*finding->rule.text || is_worse(&other, finding))
		*finding = other;
}

static bool holds_firer(const struct feature *feature)
{
	return feature->from == 0;
}

static bool holds_target(const struct sight_line *line, const struct feature *feature)
{
	return feature->to >= line->range;
}

/* How much of the line lies in it. */
static int depth(const struct sight_line *line, const struct feature *feature)
{
	return smaller_of(feature->to, line->range) - feature->from;
}

static struct finding judge_obstacle(const struct game *game, struct sight_line *line,
				     const struct feature *feature, int *minor_obstacles)
{
	enum obstacle height = terrain_screen(feature->terrain);
	int past = limit(game, "past-medium-obstacle");
	int too_many = limit(game, "minor-obstacles");

	if (holds_firer(feature) || holds_target(line, feature)) {
		if (height == OBSTACLE_MAJOR)
			line->reminders |= REMIND_MAJOR_OBSTACLE;
		return clear(phrase_format("the %s lines it, so it does not affect sight",
					   holds_firer(feature) ? "firer" : "target"));
	}
	if (height == OBSTACLE_MAJOR)
		return broken_at(feature->from, phrase_format("a major obstacle breaks sight"));
	if (height == OBSTACLE_MEDIUM)
		return reaching(line, feature->to + past * INCH,
				phrase_format("sight reaches %d\" past a medium obstacle", past));
	if (line->from != VANTAGE_GROUND)
		return clear(
			phrase_format("a minor obstacle is seen over from a height (our reading)"));
	++*minor_obstacles;
	return reaching(line, *minor_obstacles >= too_many ? feature->from : line->range,
			phrase_format("minor obstacle number %d, and %d break sight",
				      *minor_obstacles, too_many));
}

static struct finding judge_area(const struct game *game, const struct sight_line *line,
				 const struct feature *feature)
{
	const char *density = coc_sight_words[feature->terrain->sight];
	int across = rule_value(game, "area_sight", density, AREA_ACROSS);
	int within = rule_value(game, "area_sight", density, AREA_WITHIN);
	const char *way = holds_target(line, feature) ? "into" : "through";
	struct phrase rule;

	if (holds_firer(feature) && holds_target(line, feature))
		return reaching(
			line, within * INCH,
			phrase_format("within %s terrain sight carries %d\"", density, within));
	rule = phrase_format("sight carries %d\" %s %s terrain", across,
			     holds_firer(feature) ? "out of" : way, density);
	if (depth(line, feature) <= across * INCH)
		return clear(rule);
	/* From too deep inside to see out, one still sees those who are inside too. */
	if (holds_firer(feature))
		return broken_at(smaller_of(feature->to, within * INCH), rule);
	return broken_at(feature->from + across * INCH, rule);
}

/* For a building that holds one end of the line. */
static struct finding judge_opening(const struct game *game, const struct sight_line *line,
				    const struct feature *feature)
{
	int reach = limit(game, "from-opening");
	int arc = limit(game, "opening-arc");
	bool firer = holds_firer(feature);
	const char *who = firer ? "firer" : "target";

	if (line->angle > arc)
		return broken_at(firer ? feature->to : feature->from,
				 phrase_format("%d° is outside the %d° arc of an opening",
					       line->angle, arc));
	if (depth(line, feature) > reach * INCH)
		return broken_at(
			firer ? feature->to : feature->from + reach * INCH,
			phrase_format("the %s is more than %d\" from an opening", who, reach));
	return clear(phrase_format("the %s is within %d\" of an opening", who, reach));
}

static struct finding judge_building(const struct game *game, struct sight_line *line,
				     const struct feature *feature)
{
	bool firer_inside = holds_firer(feature);
	bool target_inside = holds_target(line, feature);

	if (!firer_inside && !target_inside)
		return broken_at(feature->from, phrase_format("a building between breaks sight"));
	if (firer_inside && target_inside)
		return clear(phrase_format("both are inside; inner walls are for you to judge"));
	if (target_inside)
		line->reminders |= REMIND_AWARENESS;
	if (line->angle == SIGHT_NO_ANGLE)
		line->reminders |= REMIND_ARC;
	return judge_opening(game, line, feature);
}

/* A feature may be several things at once, such as a wood with a hedge round it. */
static struct finding judge_terrain(const struct game *game, struct sight_line *line,
				    const struct feature *feature, int *minor_obstacles)
{
	const struct terrain *terrain = feature->terrain;
	struct finding finding = {0};

	if (terrain->building)
		take_worse(&finding, judge_building(game, line, feature));
	if (terrain_screen(terrain) != OBSTACLE_NONE)
		take_worse(&finding, judge_obstacle(game, line, feature, minor_obstacles));
	if (terrain->sight != SIGHT_CLEAR)
		take_worse(&finding, judge_area(game, line, feature));
	take_worse(&finding, clear(phrase_format("it does not affect sight")));
	return finding;
}

static struct finding obscured(struct phrase rule)
{
	return (struct finding){.verdict = VERDICT_OBSCURED, .rule = rule};
}

static struct finding judge_screen(const struct game *game, const struct sight_line *line,
				   const struct feature *feature)
{
	if (feature->kind == FEATURE_FIGURES && line->from != VANTAGE_GROUND)
		return clear(phrase_format("figures are seen over from a height"));
	if (feature->kind == FEATURE_FIGURES)
		return broken_at(feature->from, phrase_format("figures in the way break sight"));
	if (feature->kind == FEATURE_BLOCK)
		return broken_at(feature->from, phrase_format("it breaks sight"));
	if (feature->kind == FEATURE_BARRAGE && rule_setting(game, "barrage_breaks_sight"))
		return broken_at(feature->from,
				 phrase_format("a smoke barrage breaks sight%s",
					       rule_label(game, "barrage_breaks_sight", "")));
	return obscured(phrase_format("smoke obscures sight, but does not break it"));
}

static void judge_rain(const struct game *game, struct sight_line *line)
{
	int reach = limit(game, "in-rain");
	struct finding rain =
		reaching(line, reach * INCH, phrase_format("Rain limits sight to %d\".", reach));

	if (coc_is_raining(game) && is_worse(&rain, &line->finding))
		line->finding = rain;
}

/* Men aboard a vehicle can be seen only if it can. */
static void judge_passengers(struct sight_line *line)
{
	if (line->finding.verdict == VERDICT_BROKEN || line->aboard == ABOARD_NOTHING)
		return;
	if (line->aboard == ABOARD_TANK)
		line->finding =
			broken_at(line->range,
				  phrase_format("The tank can be seen, but never the men in it."));
	else if (line->aboard == ABOARD_CARRIER && !line->exposed)
		line->finding =
			broken_at(line->range, phrase_format("The carrier can be seen, but its men "
							     "only if exposed at a weapon."));
	else
		line->finding.rule =
			phrase_format("%s %s", line->finding.rule.text,
				      line->aboard == ABOARD_CARRIER
					      ? "Only the men exposed at its weapons are seen."
					      : "Men in a transport are seen with it.");
}

void sight_judge(const struct game *game, struct sight_line *line)
{
	int minor_obstacles = 0;

	line->finding = clear(phrase_format("Nothing %s.", line->count ? "on the line breaks sight"
								       : "lies in the way"));
	for (int i = 0; i < line->count; i++) {
		struct feature *feature = &line->features[i];

		if (feature->kind == FEATURE_TERRAIN)
			feature->finding = judge_terrain(game, line, feature, &minor_obstacles);
		else
			feature->finding = judge_screen(game, line, feature);
		if (!is_worse(&feature->finding, &line->finding) && line->count > 1)
			continue;
		line->finding = feature->finding;
		line->finding.rule =
			phrase_format("%s at %s: %s.", feature->name, sight_place(feature).text,
				      feature->finding.rule.text);
	}
	judge_rain(game, line);
	judge_passengers(line);
}
