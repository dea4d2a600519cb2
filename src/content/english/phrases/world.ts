/** Nature, places and science. */
export const world = {
  'Animal Kingdom': `
    Polar bear | Giant panda | Bald eagle | Emperor penguin | Humpback whale | Bengal tiger
    Golden retriever | Siamese cat | Monarch butterfly | Great white shark | Bottlenose dolphin
    Snow leopard | Mountain gorilla | African elephant | Red squirrel | Barn owl | Pink flamingo
    Sea turtle | Hermit crab | Praying mantis | Guinea pig | Shetland pony | Grizzly bear
    Arctic fox | Tree frog | Boa constrictor | Electric eel | Duck-billed platypus
    Three-toed sloth | Laughing hyena | A pride of lions | A school of fish | A gaggle of geese
    A swarm of bees | A litter of puppies | A flock of seagulls | Kangaroo’s pouch
    Peacock feathers | Spider’s web | Beaver dam | King of the jungle | Prickly porcupine
    Komodo dragon | Border collie | Homing pigeon | Saltwater crocodile`,

  'Great Outdoors': `
    Babbling brook | Weeping willow | Mighty oak tree | Coral reef | Sand dunes
    Tropical rain forest | Snow-capped mountains | Rolling hills | Desert oasis | Active volcano
    Hot springs | Four-leaf clover | Field of sunflowers | Cherry blossom | Giant redwood
    Lily of the valley | Poison ivy | Pine cones | Morning dew | Winding river
    Thundering waterfall | Rocky coastline | Hidden cave | Nature trail | National park
    Sleeping bag | Pitching a tent | Around the campfire | Map and compass | Log cabin
    Paddling a canoe | A breath of fresh air | Sleeping under the stars | Wild mushrooms
    Climbing roses | Stepping stones | Frozen lake | Bamboo grove | Apple orchard | Picnic blanket
    Bird watching | Fishing rod | Mountain peak | Buttercups and daisies | Prickly cactus
    Off the beaten path`,

  'Weather & Seasons': `
    April showers | Clear blue sky | Double rainbow | Gentle breeze | Heat wave | Cold snap
    Winter wonderland | Autumn leaves | Spring is in the air | Lazy days of summer | Partly cloudy
    Scattered showers | Bolt of lightning | Clap of thunder | Blanket of snow | Thick fog
    Morning frost | Gale force winds | Eye of the storm | The calm before the storm
    A ray of sunshine | Northern lights | Harvest moon | Summer solstice | First day of spring
    Monsoon season | Torrential rain | Freezing drizzle | Below zero | High pressure | Weather vane
    Five-day forecast | Building a snowman | Snowball fight | Dripping icicles | Hot and humid
    Chance of rain | Red sky at night | Come rain or shine | Trade winds | Howling blizzard
    Soaked to the skin | Not a cloud in sight | Wind chill factor | 90 degrees in the shade
    The crack of dawn`,

  Landmark: `
    The Eiffel Tower | The Great Wall of China | Statue of Liberty | The Grand Canyon
    Niagara Falls | Mount Everest | The Taj Mahal | Sydney Opera House | Golden Gate Bridge
    Leaning Tower of Pisa | The Pyramids of Giza | Buckingham Palace | Empire State Building
    The Great Barrier Reef | Mount Rushmore | Machu Picchu | The Panama Canal | Tower of London
    Times Square | Central Park | Victoria Falls | Mount Kilimanjaro | Mount Fuji
    The Sahara Desert | The Amazon River | The Roman Colosseum | Easter Island | The Forbidden City
    Brooklyn Bridge | The White House | Westminster Abbey | Edinburgh Castle | Palace of Versailles
    Brandenburg Gate | The Sistine Chapel | Canals of Venice | Rock of Gibraltar
    White Cliffs of Dover | Table Mountain | The Dead Sea | Loch Ness | The North Pole
    The Swiss Alps | Angkor Wat | Giant’s Causeway | Trafalgar Square`,

  'On the Move': `
    Boarding pass | Window seat | Round-trip ticket | Baggage claim | Passport control | Road trip
    Scenic route | Traffic jam | Rush hour | Hot air balloon | Double-decker bus | Steam locomotive
    Cruise ship | Cable car | Tandem bicycle | Fasten your seat belt | Cleared for takeoff
    Bed and breakfast | Room with a view | Room service | Picture postcard | Souvenir shop
    Packing a suitcase | Crossing time zones | Departure lounge | Railway station | Mind the gap
    One-way street | Steering wheel | Full speed ahead | Anchors aweigh | Maiden voyage
    Desert island | Weekend getaway | Guided tour | Phrase book | Asking for directions
    Taking a shortcut | Connecting flight | Sleeper train | Ferry crossing | Motor scooter
    Carry-on luggage | Home away from home | Lost in translation | Backseat driver`,

  'Science & Space': `
    The solar system | The Milky Way | Shooting star | Black hole | Total eclipse | Rings of Saturn
    Halley’s Comet | The Big Dipper | Crescent moon | Asteroid belt | Meteor shower | Space station
    Lunar landing | Mission control | Zero gravity | The speed of light | The Big Bang
    The red planet | Flying saucer | Launch pad | Orbiting satellite | Radio telescope
    Periodic table | Test tube | Bunsen burner | Chemical reaction | Carbon dioxide | Boiling point
    Magnetic field | Static electricity | Solar panels | Wind turbine | Double helix
    Theory of relativity | Laws of motion | Natural selection | Dinosaur fossil
    Under the microscope | Magnifying glass | Sound waves | Laser beam | Artificial intelligence
    Food chain | The five senses | Apollo 11 mission | One giant leap`,
};
