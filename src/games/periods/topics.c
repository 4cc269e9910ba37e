/* The rules in our own words. */
#include "views.h"

const struct topic periods_topics[] = {
	{"The fourteen steps",
	 "Each period opens with five steps for both sides: aircraft, plotting fire, signals, AA "
	 "overwatch and indirect fire. In these either side may go first.\n"
	 "The first player then moves, the second replies with fire, and the first fires. The "
	 "second player moves, the first replies, and the second fires.\n"
	 "Air attacks, morale and markers close the period, again for both sides.\n"
	 "Adjutant keeps the order of play and counts down. Delays, hits, the length of a marker "
	 "and the results of morale tests come from your own tables."},
	{"Initiative and recce",
	 "In an attack on a defence the attacker is the first player. In an encounter each side "
	 "scores its recce elements, whatever they cost: a section, a half section or the load of "
	 "one vehicle is one element. Close recce scores 1, and long-range 1.5 (our reading).\n"
	 "At 3:1 or more the stronger side picks its table edge and the move order, and may "
	 "outflank in secret. Over 2:1 it has the same, but its flank march gives notice. Over 3:2 "
	 "it picks edge and order but may not outflank. At exactly 3:2 it picks one of them; if "
	 "that is the edge, the enemy picks the order (our reading).\n"
	 "Closer than that the sides roll off. The winner picks the edge, and the loser moves "
	 "first.",
	 "long_range_halves"},
	{"Flank marches",
	 "A side that won the right makes one flank march. With long-range recce it gives the "
	 "order "
	 "in period 1. Without, it waits for contact and sends units that it kept off the table, "
	 "counting the periods they need to go round the table's edge.\n"
	 "The other player looks away while you give the order and check it. Afterwards the screen "
	 "is just as it was: the units look as they did, so take care not to move them. To bluff, "
	 "open the order and leave it with Esc.\n"
	 "Under 3:1 the enemy has notice: a period for each whole 0.2 short of 3:1, and at least "
	 "one "
	 "(our reading). The notice gives the flank and the period, but neither size nor kind. If "
	 "enemy recce leaves the table and meets the march, reveal it.",
	 "least_notice"},
	{"Moving and firing",
	 "A unit that moves up to half its speed may still fire. One that moves further may not "
	 "until its side's next move step begins. So a full move by the second player also costs "
	 "the unit its reply in the following period.\n"
	 "A unit fires once in each of its side's two fire steps.\n"
	 "A unit must test its morale before it charges, or leaves cover while being shot at. "
	 "Smoke "
	 "screens are laid and lifted in the move steps."},
	{"Aircraft and indirect fire",
	 "A strike or a fire mission is due in the period of the call plus its delay. The delay "
	 "may "
	 "be 0 while its step is still to come.\n"
	 "Fire missions fall in step 5. Strikes come in step 12, after fighter patrols intercept, "
	 "the aircraft move in, and AA fires. Those due are listed, and go as the step ends."},
	{"Suppressed, neutralised and dispersed",
	 "Mark a unit for as many periods as your tables say; the default is one. Each marker "
	 "loses "
	 "a period as step 14 ends, and comes off at 0. Adjutant lists these units for the morale "
	 "step, and leaves the markers' effects to you.\n"
	 "AA overwatch lasts for the period in which it is marked (our reading)."},
	{0},
};
