/* The rules in our own words. */
#include "views.h"

const struct topic pool_topics[] = {
	{"Pools and the Turn",
	 "A Turn begins with each side rolling 2D6 and adding one for each of its Generals on the "
	 "table. That is its pool of orders. A General lost after the roll costs nothing until the "
	 "next Turn.\n"
	 "The sides bid to go first, then give orders by turns. The Turn ends when both pools are "
	 "empty, when both sides pass in a row, or when a side passes and its enemy has no orders. "
	 "Orders left over are lost (our reading)."},
	{"Bidding",
	 "Each side bids from 0 up to its pool. Both bids are spent, whoever wins: a pool of 9 "
	 "that "
	 "bids 4 has 5 left. The higher bidder goes first, unless the bid emptied his pool. Equal "
	 "bids go to a roll-off, rolled again on a tie (our reading).\n"
	 "Bids are typed unseen, and the first is held until the second is in (our reading). The "
	 "house rule open_bids has them made aloud.",
	 "open_bids"},
	{"The order test",
	 "Every unit and General has a command rating, and lower is better. Add the unit's to that "
	 "of the nearest General: the order succeeds on that score or more with 2D6. Ratings of 2 "
	 "and 4 need a 6.\n"
	 "The order leaves the pool if it fails, and also if it succeeds (our reading). Either way "
	 "the enemy goes next, if he has orders left.\n"
	 "A side with no General left uses the setting no_general in place of his rating (our "
	 "reading).",
	 "no_general"},
	{"How many orders a unit may take",
	 "A unit may carry out only so many orders in a Turn. Failed orders do not count. The pips "
	 "beside its name show its successes against the limit. A limit of 0 means there is none.",
	 "orders_per_unit"},
	{"Named orders",
	 "Ordinarily an order may say anything, or nothing, and its words go in the log. House "
	 "rules may list the orders that exist, such as move and shoot; each order must then name "
	 "one of them.",
	 "named_orders"},
	{"Morale and losses",
	 "A unit starts confident, and may sink through steady, nervous and wavering to broken. "
	 "The "
	 "players decide when it changes and what it does: Adjutant keeps the record.\n"
	 "Remove a unit or a General that is destroyed. The report's chart counts 4 for a "
	 "confident "
	 "unit, down to nothing for a broken one."},
	{0},
};
