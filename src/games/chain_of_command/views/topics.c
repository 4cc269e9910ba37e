/* The rules in our own words, for the help. */
#include "views.h"

const struct topic coc_topics[] = {
	{"Turns and Phases",
	 "A Turn lasts as many Phases as the dice allow, and one side is active in each. The side "
	 "with more Force Morale goes first; on a tie the attacker does.\n"
	 "The Phase passes to the enemy unless the hand has two or more sixes. The Turn ends on "
	 "three or more, or when a side spends a Chain of Command Die on it.\n"
	 "You need not record dice at all: {next} passes the Phase, {end-turn} opens the Turn End, "
	 "and {swap} swaps "
	 "the active side."},
	{"Command Dice",
	 "The active side rolls once a Phase, usually five dice. A 1 activates a team, a 2 a "
	 "section, a 3 a junior leader or a vehicle, and a 4 a senior leader. A support team "
	 "takes a 1. Each 5 is a Chain of Command point.\n"
	 "Dice may be added together to make a 2, 3 or 4, never a 5 or 6. No die can be divided. "
	 "Nothing activates twice in a Phase, and Broken teams and stunned leaders not at all.\n"
	 "A side with a red die types it last. Our reading is that its 5 and 6 do nothing.\n"
	 "Low Force Morale costs dice, though a side always keeps one.",
	 "dice_lost"},
	{"Sixes and double Phases",
	 "One six does nothing. With two, the roller has the next Phase as well, and the enemy "
	 "gains a point at once.\n"
	 "With three the same happens, and the Turn ends with this Phase.\n"
	 "With four or more, the roller also gains six points as the Phase ends, and rolls for a "
	 "Random Event."},
	{"Several platoons a side",
	 "We have not seen the publisher's rules for big games, so all of this is our reading.\n"
	 "Each platoon has its own Command Dice, points, Force Morale and Jump-Off Points. Type "
	 "the hands one after another. To give one out of its turn, choose Command Dice for one "
	 "platoon from the menu.\n"
	 "Sixes are never pooled. Two in one hand keep the next Phase for the side, but the other "
	 "platoons sit it out. Three in any hand end the Turn.\n"
	 "A platoon with no Force Morale withdraws, and the rest of its side test. A "
	 "side loses with its last platoon.\n"
	 "{go-to} and a platoon's digit open its units. Then press a unit's letter, or 1 or 2 for "
	 "the platoon's numbers.",
	 "double_phase"},
	{"Chain of Command points",
	 "Six points make a Chain of Command Die, and there is no limit to how many a side keeps. "
	 "A die buys one of these: an interrupt, once in an enemy Phase; an ambush, once a Phase; "
	 "moving a Jump-Off Point; ending the Turn; or avoiding a Force Morale test.\n"
	 "An interrupt lets one team, section or vehicle activate with no dice. An ambush does "
	 "that for one team or support unit, in either side's Phase.\n"
	 "Either side may end the Turn. Our reading is that it ends when the Phase does, and that "
	 "the dice still say who is next.\n"
	 "For a smaller use in your book, choose New use and give its name and cost. It is listed "
	 "from then on. You can also just spend a number of points."},
	{"Shock, Pinned and Broken",
	 "Each team keeps its own Shock, but a unit's teams add theirs together while they are "
	 "within 4\". That total is set against their figures, counting leaders who are with them "
	 "and not stunned. \"9 on 8\" means 9 Shock on 8 figures.\n"
	 "More Shock than figures is Pinned; equal is not. Twice the figures, or more, is Broken. "
	 "Those are the two marks on a group's gauge.\n"
	 "Pinned troops cannot move, fire half their dice, and count their cover one level better, "
	 "up to hard. Broken troops fall back, and cannot activate, move or fire. Both lose "
	 "Tactical, and by our reading cannot take it again.",
	 "fall_back"},
	{"Rallying and routing",
	 "A status gets worse at once, but better only at the Turn End. Until then troops who have "
	 "been rallied show as lifting.\n"
	 "At the Turn End, by our reading, each group takes the status that its Shock and figures "
	 "give it then. Any still Broken rout, and take their leaders with them.\n"
	 "If troops run off the table sooner, record it with rout."},
	{"Kills and bursts of fire",
	 "All the kills and Shock from one burst land before the status is judged. A run of "
	 "{shock}, {rally} and {kill} on one unit counts as one burst, so their order does not "
	 "matter, and {rally} takes back a stray {shock}.\n"
	 "A team with no figures is wiped out, and its Shock and markers go with it. Its leaders "
	 "join the first team left in its group.\n"
	 "When troops with a leader lose men, he is hit on a D6 of at most the kills (1st ed.). If "
	 "so, press {leader-took-it} at any time in the Phase, or give the die with "
	 "{leader-check}. "
	 "The man is given back, with any Pin or test that his death caused, and you roll for the "
	 "leader or say what became of him."},
	{"Leaders",
	 "A leader who is with a team counts as one of its figures. A senior leader may join any "
	 "team of his side; a junior keeps to his own unit. Our reading is that he starts with its "
	 "first team.\n"
	 "Select a leader and press {rally} to rally his team, at an order a point. His orders are "
	 "counted until the Phase ends.\n"
	 "A leader who is hit rolls a D6 (1st ed.): 1 is killed, 2 or 3 stunned, and 4 to 6 "
	 "wounded. A stunned leader gives no orders, and is not a figure, until the Turn End. By "
	 "our reading each wound costs an order for the rest of the game. Every stun, wound, death "
	 "and rout is a Force Morale test.",
	 "leaders"},
	{"Splitting teams, and scouts",
	 "A team more than 4\" from its unit stands on its own Shock and figures. Record that with "
	 "split, and its return with join.\n"
	 "A section or one of its teams can send out scouts, usually two, if it keeps a man. They "
	 "start with no "
	 "Shock, and bring back whatever they have gathered.\n"
	 "Men can also transfer between the teams of one unit, to keep a machine gun crewed."},
	{"Force Morale tests",
	 "Losing a team, a section, a leader, a support or a Jump-Off Point is a test, and so is a "
	 "team or section breaking. A section that loses its last team to kills takes one test in "
	 "place of its teams' tests. A support tests when it routs, not when it breaks.\n"
	 "Give the D6, or the points lost by your own table, or spend a Chain of Command Die to "
	 "avoid the test. When low Force Morale costs a Jump-Off Point, the enemy picks it with "
	 "{take-jop}. A side that reaches 0 has lost.",
	 "morale_tests"},
	{"Missions and support points",
	 "A mission is chosen or rolled for at set-up. It has four steps before the first Phase: "
	 "support points, picks, Force Morale and the Patrol Phase. {next} goes on to the next.\n"
	 "Each side rolls the mission's dice, or has half of the enemy's roll, which by our "
	 "reading "
	 "is rounded down. The side with the lower Force Rating gains the difference, and each "
	 "adds "
	 "its list's support bonus. Several platoons share their side's points.",
	 "mission_support"},
	{"Secret picks",
	 "Each player picks supports within his points, on his own phone or with {pick} while the "
	 "other looks away. A support's letter picks it, and the capital takes it back. A cost "
	 "that we lack is asked for once, in secret. The game goes on when both sides are ready.\n"
	 "A pick stays secret until it is brought on, with {pick} or {add}. The log says so if a "
	 "support that is added had not been picked.\n"
	 "Playing alone, have the enemy's points spent at random, and later bring on his picks at "
	 "random. You see each only as it comes on."},
	{"The Patrol Phase",
	 "Any free moves come first. The side with more Force Morale then starts, or the attacker "
	 "on a tie. Take turns to move one marker up to 12\", keeping it within 12\" of another of "
	 "your own. Opposing markers that come within 12\" are both locked, and it ends when all "
	 "of "
	 "one side's are (1st ed.).\n"
	 "Then take turns to place Jump-Off Points. Lines from the two nearest enemy markers make "
	 "a "
	 "wedge behind each of yours. Place one in a wedge, at least 6\" back, and in or behind "
	 "cover. Units deploy within 6\" of one.",
	 "mission_free_moves"},
	{"Force Morale at the start",
	 "A scenario may give each side its Force Morale. Otherwise each rolls a D6, and better "
	 "troops start higher. A list's morale bonus is added to the die, by our reading within 1 "
	 "to 6.",
	 "starting_morale"},
	{"Markers and how long they last",
	 "Tactical makes cover one level better, up to hard. It and Overwatch replace each other, "
	 "and both go at the Turn End. Activating takes a team off Overwatch.\n"
	 "Suppressing and Moved last to the end of the next Phase; a Turn End takes Suppressing "
	 "off sooner.\n"
	 "Immobilised stays until the vehicle is freed. Unstable and Collapsing replace each "
	 "other, "
	 "and stay on a building until you take them off."},
	{"Smoke, bombardments and countdowns",
	 "Smoke goes at the Turn End. A bombardment or a smoke barrage loses a round each time it "
	 "is used and at each Turn End; by our reading it stays until it has none.\n"
	 "A countdown drops by one as each Phase ends, or each Turn begins, and tells you when it "
	 "runs out."},
	{"Barrages: calling and shelling",
	 "{call} has an observer call down a bombardment. Roll for his aim, and for the inches if "
	 "it "
	 "strays, and say who is under it. Later, select a unit and press {bombard} to put it "
	 "under "
	 "or take it out. While it is there it is Pinned, whatever its Shock. By our reading that "
	 "lifts at the first Turn End after it is out.\n"
	 "Continuing it is a compulsory activation, so the Dice panel shows that it is due in each "
	 "of "
	 "its side's Phases. {shell} fires a round. Give each team's kills and Shock, or have them "
	 "all rolled: the dice hit as at close range, and cover counts for less. Each vehicle then "
	 "rolls on the table for its hull. The dice, the tables and the Pin are first edition.\n"
	 "For where a mortar's smoke lands, {consult} has a table.",
	 "bombardment_dice"},
	{"Deploying and Jump-Off Points",
	 "Everything starts off the table, and comes on as soon as you record anything about it. "
	 "To keep a support secret, add it only when it deploys.\n"
	 "Mark a Jump-Off Point captured when the enemy takes it. Unless it is retaken first, it "
	 "is "
	 "lost at the Turn End, with a Force Morale test. A blocked point cannot be used or "
	 "moved.\n"
	 "When a side's Force Morale first falls low enough, the enemy removes one of its points, "
	 "with no test.",
	 "lose_jop_at"},
	{"Supports: medics, entrenchments, mines and wire",
	 "{explain} on a support shows what its list says of it, and each list has a page of those "
	 "notes in this help. {add} brings on a support, or any piece that is in no list.\n"
	 "A medic deploys, activates and is lost with the same keys as a team. By our reading he "
	 "takes a 1, and his loss is no test. {enter} puts troops in an entrenchment, for its "
	 "cover.\n"
	 "A minefield is 6\" square. Select it and press {clear} for engineers in contact: each "
	 "try "
	 "is easier than the last. Wire is 6\" by 2\", and only full tracks cross it. A roadblock "
	 "stops vehicles, and is a minor obstacle to infantry. Name them in a move.\n"
	 "When a force has no senior leader or Adjutant off the table, its units must roll to come "
	 "on. So they must under the enemy's pre-game barrage, until the first Turn ends. "
	 "{deploy-roll} makes that roll; {deploy} never asks for it.",
	 "mine_clearing"},
	{"The Turn End",
	 "In order: stunned leaders recover; smoke clears; bombardments and barrages lose a round; "
	 "Tactical, Overwatch and Suppressing go; captured Jump-Off Points are lost; Pins lift and "
	 "the Broken rout; immobilised vehicles test; and teams in unsafe buildings test. Then "
	 "come any rain and any reminders of your house rules.\n"
	 "Those steps show every time, in case the table has markers that were never "
	 "recorded. For a vehicle or a building, say what happened, or look the test up once and "
	 "have it rolled."},
	{"Random Events",
	 "Four sixes bring one, on a D6. Two events share the number 6 in the text we have, so our "
	 "reading takes them in order.\n"
	 "1, Fire: whatever can burn nearest mid-table does. Its smoke is 6\" wide and 6\" long, "
	 "grows to 18\" over two Phases, and blocks sight from then on.\n"
	 "2, Reinforcements: D6 men fill the roller's gaps, then join full teams, one to each.\n"
	 "3, Fifth column: an enemy Jump-Off Point is blocked until the next Turn ends.\n"
	 "4, Heavy rain: sight is 18\" from the next Turn. By our reading it is first tested at "
	 "the "
	 "end of that Turn, and stops on 3 to 6.\n"
	 "5, Fine vintage: the roller gains 1 Force Morale.\n"
	 "6, Mortar strike: each team and vehicle in a 24\" square rolls 3D6, for a Shock on each "
	 "4+. Nothing moves or deploys there until the next Phase ends."},
	{"Vehicles: tanks, carriers (APCs) and trucks",
	 "A vehicle activates on a 3, or with its own leader on his die. By our reading it carries "
	 "Shock but is never Pinned or Broken.\n"
	 "A shot that gets through opens the damage table for its hull (1st ed.), with the chance "
	 "of "
	 "each result. For a hit that you have worked out yourselves, select the target, press "
	 "{damage} and give the net hits. What is broken shows as a badge, and {explain} says what "
	 "it may no longer do.\n"
	 "A crew bails out on more Shock than it can take. Look that limit up once, when it is "
	 "offered, and each vehicle has a gauge. A wreck is a Force Morale test, and so is a crew "
	 "that bails out. An immobilised vehicle tests at each Turn End, unless it is stuck for "
	 "good.",
	 "bail_out"},
	{"Anti-tank fire: guns, tanks, Panzerfausts and bombs",
	 "Select the firer, press {fire} and choose a vehicle. Say if you see its side or rear, or "
	 "if "
	 "it is obscured or hull-down. The form has the exact chances of a hit and a wreck.\n"
	 "The aim is a total that must reach the target's score (1st ed.), which the firer's Shock "
	 "and damaged sights raise. A hit rolls a die for each point of AP, and the target one for "
	 "each point of armour; give how many scored. More saves than strikes do no harm, and "
	 "otherwise the difference is the net hits. A soft hull has no saves.\n"
	 "An item spends a use, and by our reading one that is placed by hand is not aimed. "
	 "Ratings "
	 "that the list lacks are asked for once.",
	 "anti_tank"},
	{"Passengers: riding in a vehicle",
	 "Select a team, a unit or a leader, press {enter} and choose one of its side's vehicles. "
	 "Their rows move under it, and {leave} gets them out. They exit the table with it, and "
	 "get "
	 "out if it is wrecked or its crew bails out.\n"
	 "A damage result may hit those aboard. You are asked how many hits there are, and then "
	 "for "
	 "their effect, which by our reading is in no cover."},
	{"Close combat (assault, hand to hand)",
	 "Select the attacker and press {assault}. Everyone in both groups fights. The form shows "
	 "each side's dice with their working and the exact chance of winning, and takes your own "
	 "figure for either.\n"
	 "There is a die for each man and each of a leader's orders, with more or fewer for "
	 "quality, Shock and automatic weapons. The defender gains for each die that the attacker "
	 "moved, and for machine guns attacked in their arc. Cover helps him. Being Pinned, or hit "
	 "in the rear, halves the dice (1st ed.). By our reading shares are rounded down.\n"
	 "Each side gives its count of 5s and 6s, or its faces. A 5 kills, and a 6 kills and "
	 "adds a Shock (1st ed.). The losses land together, and whoever scored fewer kills is "
	 "thrown back. His extra Shock lands too, once you have looked it up with {look-up}. A "
	 "draw is fought "
	 "again, up to three rounds.",
	 "assault_dice"},
	{"Leaving the table, surrender and draws",
	 "Troops who leave the table in good order `exit`, with their leaders. There is no test, "
	 "and they are no loss.\n"
	 "Troops who `surrender` take their leaders with them, and test as if wiped out and "
	 "killed. So does a vehicle, as if wrecked.\n"
	 "{win} ends the game at any time, with a winner or a draw."},
	{"Objectives and victory",
	 "In a game with conditions of victory, the top of the screen says what each side holds "
	 "and "
	 "needs, and {report} gives the conditions in full. {take} records that an objective has "
	 "changed "
	 "hands. When a condition is met you are asked whether that side has won, since the table "
	 "has the last word.\n"
	 "Taking some objectives starts the final countdown, or starts it afresh. Our reading is "
	 "that it has as many Phases as the Force Morale of the side that lost the objective. "
	 "Three "
	 "sixes in a hand end it at once. Whoever holds the objective then has won.\n"
	 "Breaking the enemy's Force Morale is a minor victory, worth 1 point in a series. Any "
	 "other "
	 "is major, and worth 3."},
	{"Terrain and cover",
	 "Agree what each feature is before the game: {Terrain} shows the list. A feature may "
	 "hinder "
	 "movement, be an obstacle, give cover and limit sight, in any mix.\n"
	 "Ground is open (a lane, pasture), broken (plough, thin woods), rough (rubble, marsh) or "
	 "heavy going (swamp, deep snow). Soft ground may immobilise a vehicle.\n"
	 "An obstacle is minor at about waist height, medium up to head height, and major above "
	 "that. Anything lower is no obstacle. Wire and streams do not affect sight, and a stream "
	 "deeper than the chest needs a bridge.\n"
	 "Cover is light (hedges, woods, timber), hard (stone, entrenchments) or a bunker. Crops "
	 "shelter only a team that has not moved. `enter` and `leave` record where a team is. "
	 "Being "
	 "Tactical or Pinned makes its cover one level better, up to hard."},
	{"Line of sight",
	 "Measure from the firer, press {sight}, and give the range and whatever lies along the "
	 "tape: "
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
	 "Other smoke leaves the target obscured. Rain is allowed for when it is falling.",
	 "sight_limits"},
	{"Heights, turrets and passengers",
	 "Troops in the open see all round.\n"
	 "In the sight form, say if the firer is elevated, on an upper floor or in a turret. "
	 "Figures  "
	 "then do not break sight, and by our reading minor obstacles do not count. Hull weapons "
	 "and low-profile vehicles look from the ground.\n"
	 "Say too if the target is aboard a vehicle. Troops in a transport are seen when it is. In "
	 "a carrier or APC only those at exposed weapons are seen, and in a tank nobody is.\n"
	 "Mark troops in a building Spotted once you agree that the enemy knows of them. Until "
	 "then only Suppressing Fire is allowed. By our reading, firing from it makes them "
	 "Spotted."},
	{"Firing",
	 "Select the firer and press {fire}. The form shows the cover, the exact odds, the score "
	 "to "
	 "hit and the dice, and takes your own figure in place of its own. The figures are from "
	 "the first edition, except the BAR's dice. Give the number of hits, and then each team's "
	 "kills and Shock; or give the faces, and have them counted.\n"
	 "A team fires its weapon, and small arms for each man beyond the crew. Shock costs it "
	 "dice, and if Pinned it fires half of the rest, rounded down. A Broken team cannot fire. "
	 "A unit adds up its teams. Firing lifts Tactical.\n"
	 "Each 6 from a semi-automatic rifle earns another die; in the first edition, it and the "
	 "BAR "
	 "re-roll 1s instead. If you give faces, give those first, and you are asked for the "
	 "further ones. By "
	 "our "
	 "reading these lead to no more.\n"
	 "The score to hit depends on the range and the target's quality, and is higher if it is "
	 "obscured. Hits on a unit are shared evenly in its group, odd ones to the earlier teams. "
	 "Each hit is rolled for effect by that team's cover, and the kills and Shock land "
	 "together.\n"
	 "The first fire into a bunker asks for its figures from your book.",
	 "to_hit"},
	{"Mortars, flamethrowers, HE and grenades",
	 "These are first-edition figures. Mortars, 20mm cannon, and heavy or top-mounted machine "
	 "guns make cover one level worse, and a mortar is at close range if it sees its target. A "
	 "flamethrower leaves no cover and doubles the Shock. A rifle grenade leaves no cover, and "
	 "fires from 18\" to 60\". By our reading such an effect counts only when the weapon fires "
	 "by itself; for a team's grenadier alone, give 2 dice and no cover.\n"
	 "A gun or vehicle fires its HE rating in dice, halved if it is Pinned (second edition). "
	 "If it has a machine gun too, choose Fire HE from the menu. Cover counts in full until "
	 "you "
	 "look up what HE does to it. Your book has the rest of a sniper's rules.\n"
	 "For hits from anywhere else, select the target and press {effect}. A grenade is 2 hits, "
	 "or 3 in an enclosed space, with no cover.",
	 "crewed_weapons"},
	{"Movement",
	 "Select a team or unit and press {move}. Choose the pace and name what it goes through or "
	 "over; "
	 "the form shows the chance of covering each distance. Moving lifts Overwatch.\n"
	 "Infantry (1st ed.): a tactical move takes Tactical and crosses no obstacle. The other "
	 "paces lift Tactical. The double is for open ground only, and costs Shock. Over a minor "
	 "obstacle only the higher die counts, and over a medium one the lower. Rough ground takes "
	 "inches off each die that counts, and so does each point of Shock from the total. Pinned "
	 "and Broken teams cannot move.\n"
	 "Vehicles add their speed only in the open. Rough ground is for tracks alone, and costs "
	 "the "
	 "lowest die. Heavy going is impassable.\n"
	 "The first move by infantry in heavy going or over a major obstacle asks for its figures "
	 "from your book. A vehicle on soft ground tests after its move, once you have looked that "
	 "up. What an obstacle does to a vehicle is left to you.",
	 "infantry_paces"},
	{"Campaigns: casualties and the next game",
	 "We have not seen the publisher's figures, so all of this is our reading. When the game "
	 "is over, {aftermath} shows what it has cost each platoon, lets you change every number, "
	 "and sets up the next game with the survivors.\n"
	 "Of the men killed, a winner first gets back as many as his lead in Force Morale. The "
	 "table below gives the per cent of the rest who are dead, and who miss one game. The "
	 "others are back at once, as are men who routed or exited. Prisoners never come back.\n"
	 "Wounded and routed leaders come back fit. You can make them, or routed men, miss a game "
	 "first. A killed leader leaves a gap: promote a man, name a replacement, or leave it. A "
	 "new leader may be given fewer orders. Supports and reinforcements are lent for one game. "
	 "A team with no fit men sits the next game out.\n"
	 "The six missions are a ladder: an attacker who wins goes up a rung, and after a loss or "
	 "a draw he fights the same one again. A major victory is worth 3 points, and a minor one "
	 "1.\n"
	 "Each new list is a new file. It holds the campaign so far, any tracks of your own, and "
	 "the bonuses that you give to its rolls for support points and Force Morale.",
	 "aftermath"},
	{"Figures from your book",
	 "We cannot ship the publisher's figures, so some are missing, and some that we remember "
	 "are marked unchecked. When an aid needs one it says what to look up. Give the numbers, "
	 "keep ours if your book agrees, or skip and make this roll yourself. An unchecked figure "
	 "decides nothing until somebody has kept it.\n"
	 "Elsewhere a figure is only offered, and {look-up} takes up the offer. \"Look up a "
	 "figure\" in the menu gives one ahead of time.\n"
	 "Every later game remembers the answer, unless you undo it. \"Use my book\" at set-up "
	 "shows all that you have given, and corrects it."},
	{"Editions, your own book, and overruling a rule",
	 "These pages describe the second edition. Where we have only a first-edition figure the "
	 "screen says \"1st ed.\". At set-up you can choose "
	 "the first edition instead, or put in the figures and tables of your own book; {consult} "
	 "then rolls on any such table and applies the result.\n"
	 "In the first edition, sixes give the enemy no point, close combat and the Random Events "
	 "differ, Suppressing Fire is Covering Fire, and the Turn End is shorter and ends every "
	 "bombardment.\n"
	 "The table always wins. {overrule} overrules a rule that has refused you, \"Correct the "
	 "record\" in the menu changes anything without raising a test, and {undo} undoes "
	 "anything.\n"
	 "Chain of Command is published by TooFatLardies, with whom we have no connection. You "
	 "need their book to play."},
	{0},
};
