// Made by `npm run words`. docs/credits.md names the sources.
export const added: string = `
a abs ad admin admins advisor advisors ah ai am an anaphylactic app archeological archeologist
archeologists archeology as at aw ax backcountry bandana bandanas barbeque barbeques barstool
barstools bartending be bento bi bio biohacking biro biros blockchain blockchains blowback boba bot
bro bros by cabbie caddy chai chakra chakras chatbot chatbots cheerleading churro churros clickbait
comms courtside covid crawfish croc crocs crosshairs crypto cryptocurrencies cryptocurrency cufflink
cufflinks curveball curveballs cyber cyberattack cyberattacks cybersecurity deepfake deepfakes
dishwashing diss disses do doggie dojo dojos donut donuts drumroll drumrolls dwarves ebook ebooks
eco eh em en er esports etcetera ex fa failsafe fam favela favelas gangly gif gifs girlie glamping
glug glugged glugging glugs go goodie grandad grandads guerilla guerillas gyoza ha halloumi
handprint handprints hangry he hi hissy ho hollandaise homie homies hotdog hotdogs hotline hotlines
hotspot hotspots houseguest houseguests i id if imposter imposters in influencer influencers intro
is it jo ka katsu ki koi la linguini livestream livestreamed livestreaming livestreams lo lockdown
lockdowns lol loveable ma mag mahjong masala matcha maths me med meds merch mi microplastic
microplastics mu my nan nans no noob noobs nosey nu od of offline oh oi ok om on onesie onesies
onwards op or ow ox oy pa panini paninis paycheque paycheques pe phaser phasers pi pled podcasted
podcaster podcasters prelim profiler profilers protestor protestors pushup pushups qi raccoons
racquet racquets rad rainforest rainforests re realtor realtors reshoot reshoots roomie roomies
sashimi satnav satnavs sec sh sheik sheiks shorn si smidge snuck so softie standup starship
starships stat staycation staycations strategize strategized strategizes strategizing sudoku sudokus
synch ta takedown takedowns tech teensy thermite ti tikka to toon toons treehouse treehouses udon uh
um umami unbox unboxed unboxes unboxing unfollow unfollowed unfollowing unfollows unmute unmuted
unmutes unmuting up upcycle upcycled upcycles upcycling uplink uplinks us ut utopian vlog vlogged
vlogger vloggers vlogging vlogs we webpages wheatgrass wifi wingman wingmen wipeout wipeouts wonton
wontons woohoo xi xu ya ye yo yoghurt yoghurts zen zeroes
`;
