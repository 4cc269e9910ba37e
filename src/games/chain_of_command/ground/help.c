/* Help on terrain, sight, fire and movement. Figures that house rules may change stay in tables. */
#include "ground.h"

const char ground_terrain_help[] =
	"Agree what each feature is before the game: T shows the list. A feature may hinder "
	"movement, be an obstacle, give cover and limit sight, in any mix.\n"
	"Ground is open (a lane, pasture), broken (plough, thin woods), rough (rubble, marsh) or "
	"heavy going (swamp, deep snow). Soft ground may immobilise a vehicle.\n"
	"An obstacle is minor at about waist height, medium up to head height, and major above "
	"that. Anything lower is no obstacle. Wire and streams do not affect sight, and a stream "
	"deeper than the chest needs a bridge.\n"
	"Cover is light (hedges, woods, timber), hard (stone, entrenchments) or a bunker. Crops "
	"shelter only a team that has not moved. `enter` and `leave` record where a team is. Being "
	"Tactical or Pinned makes its cover one level better, up to hard.";

const char ground_sight_help[] =
	"Measure from the firer, press v, and give the range and whatever lies along the tape: "
	"`sight 24 hedge@10 wood@18-30`. Every limit includes its end.\n"
	"An obstacle at either end is being lined, and does not count; for a major one the troops "
	"must be able to fire over or through it. Of the rest, enough minor ones break sight, it "
	"reaches a little past a medium one, and a major one breaks it.\n"
	"Sight carries a short way into, out of or through area terrain, and farther when both "
	"ends are in the same feature. Each feature is judged by itself.\n"
	"A building between the two breaks sight. Whoever is inside one must be near an opening, "
	"with the line inside its arc. Fire for Effect at those inside also needs the firer to be "
	"aware of them, for which see your book. Suppressing Fire needs neither that nor sight.\n"
	"Figures, fire smoke, a bombardment, a smoke barrage (1st ed.) and thick smoke break "
	"sight. "
	"Other smoke leaves the target obscured. Rain is allowed for when it is falling.";

const char ground_heights_help[] =
	"Troops in the open see all round.\n"
	"From a height, such as an upper storey or a turret, leave out of the line whatever is "
	"seen over.\n"
	"A turret fires over friends. Hull weapons and low-profile vehicles look from the ground, "
	"and cannot.\n"
	"Troops in a transport are seen when it is. In a carrier only those at exposed weapons are "
	"seen, and in a tank nobody is.";

const char ground_fire_help[] =
	"Select the firer and press f. The form shows the dice, the score to hit, the cover and "
	"the exact odds, and takes your own figure for any of the first three. The figures are "
	"from "
	"the first edition, except the BAR's dice.\n"
	"A team fires its weapon, and small arms for each man beyond the crew. Shock costs it "
	"dice, and if Pinned it fires half of the rest, rounded down. A Broken team cannot fire. "
	"A unit adds up its teams. Firing lifts Tactical.\n"
	"The score to hit depends on the range and the target's quality, and is higher if it is "
	"obscured. Hits on a unit are shared evenly in its group, odd ones to the earlier teams. "
	"Each hit is rolled for effect by that team's cover, and the kills and Shock land "
	"together.\n"
	"We have no figures for fire at a vehicle or into a bunker: use your book, and record the "
	"result with `hit`. When a vehicle fires, give its dice.";

const char ground_movement_help[] =
	"Select a team or unit and press M. Choose the pace and name what it goes through or over; "
	"the form shows the chance of covering each distance. Moving lifts Overwatch.\n"
	"Infantry (1st ed.): a tactical move takes Tactical and crosses no obstacle. The other "
	"paces lift Tactical. The double is for open ground only, and costs Shock. Over a minor "
	"obstacle only the higher die counts, and over a medium one the lower. Rough ground takes "
	"inches off each die that counts, and so does each point of Shock from the total. Pinned "
	"and Broken teams cannot move.\n"
	"Vehicles add their speed only in the open. Rough ground is for tracks alone, and costs "
	"the "
	"lowest die. Heavy going is impassable.\n"
	"We have no figures for infantry in heavy going or at a major obstacle, nor for a vehicle "
	"on soft ground, at an obstacle or under Shock: use your book.";
