/* The rules in our own words. */
#include "views.h"

const struct topic campaign_topics[] = {
	{"The campaign Turn",
	 "Both sides place depots. The attacker then rolls to recover, rolls to march, and "
	 "marches. "
	 "The defender declares forced marches, rolls for them and makes them. Battles follow.\n"
	 "The same six steps are played again with the sides swapped. No combat follows them, "
	 "unless "
	 "the house rule second_combat adds it. Supply and sieges end the Turn.\n"
	 "The map and the battles are on your table. Adjutant has no supply or combat tables: you "
	 "give it their results.",
	 "second_combat"},
	{"Generals and marches",
	 "A stack uses the initiative, from -1 to 3, of the most senior general with it. Generals "
	 "rank in the order of their army list. A stack without one cannot march.\n"
	 "A march is a D6 plus initiative, and never less than 0. A stack may skip its roll, or "
	 "roll and stay put."},
	{"Forced marches",
	 "After the enemy has marched, name every stack that will force-march before any of them "
	 "rolls. Each moves a D6 plus initiative, less 1 if it is disordered.\n"
	 "A result over 6 loses troops, so the best generals run the most risk: a half at "
	 "initiative "
	 "3, a third at 2, a sixth at 1. How many are lost is a setting (our reading).",
	 "forced_march_loss"},
	{"Battles and disorder",
	 "Record the winner and the loser with the losses of each. The losses come off first, and "
	 "then the loser is disordered. If losses lower a stack's morale, set its base morale. A "
	 "stack at strength 0 is removed.\n"
	 "Disorder takes 1 off morale and 1 off a forced-march roll. A second defeat adds no "
	 "more."},
	{"Recovering from disorder",
	 "There are two ways. In its side's recovery step a stack with a general rolls a D6, and "
	 "recovers on his initiative or less. At 0 or less no roll can succeed, so it is passed "
	 "over.\n"
	 "Or it spends a whole Turn inside a friendly fortress: in during Turn 4 and there all "
	 "through Turn 5, it is in order as Turn 6 begins. Leaving, or a new defeat, starts the "
	 "count again.\n"
	 "Recovery gives back only the 1 that disorder took, not morale lost through casualties."},
	{"Depots and supply",
	 "Press {depot} to place a depot, and give its side and its place: a fortress, or any "
	 "other name on your map. A siege needs one at the fortress, and the siege roll says if "
	 "none is recorded there.\n"
	 "Trace supply on the map, and mark each stack that has none as unsupplied, before the "
	 "supply step or during it. Adjutant then asks how much strength each loses. The marker "
	 "stays until you take it off."},
	{"Fortresses and sieges",
	 "A stack may enter only its own side's fortress; any other it must besiege, and that "
	 "needs "
	 "a depot at the fortress. An average fortress has a value of 14.\n"
	 "Each Turn every besieger that is in supply rolls a D6 and takes it off the value. A 6 "
	 "also costs him 1 strength.\n"
	 "At 0 or less the fortress changes hands, its garrison is turned out, and it returns to "
	 "its full value (our reading)."},
	{0},
};
