/** Stories, music and the stage. */
export const culture = {
  'Classic Book': `
    Treasure Island | Pride and Prejudice | Great Expectations | A Tale of Two Cities | Oliver Twist
    A Christmas Carol | Little Women | Black Beauty | The Secret Garden | The Jungle Book
    Alice in Wonderland | Through the Looking-Glass | The Wind in the Willows | Anne of Green Gables
    The Call of the Wild | White Fang | Robinson Crusoe | Gulliver’s Travels | The Three Musketeers
    The Time Machine | The War of the Worlds | The Invisible Man | Around the World in 80 Days
    20,000 Leagues Under the Sea | The Wonderful Wizard of Oz | The Tale of Peter Rabbit
    The Velveteen Rabbit | The Railway Children | A Little Princess | The Swiss Family Robinson
    The Adventures of Tom Sawyer | Huckleberry Finn | The Prince and the Pauper | War and Peace
    Sense and Sensibility | Wuthering Heights | David Copperfield | The Count of Monte Cristo
    The Great Gatsby | Don Quixote | Just So Stories | The Little Prince | Romeo and Juliet
    Much Ado About Nothing | A Midsummer Night’s Dream | The Old Man and the Sea`,

  'Myth & Fairy Tale': `
    Once upon a time | Happily ever after | Little Red Riding Hood | Sleeping Beauty
    Jack and the Beanstalk | The Three Little Pigs | Hansel and Gretel | Beauty and the Beast
    The Ugly Duckling | The Little Mermaid | The Princess and the Pea | The Emperor’s New Clothes
    The Wild Swans | The Frog Prince | The Snow Queen | The Gingerbread Man | The Pied Piper
    The Tortoise and the Hare | The Boy Who Cried Wolf | Goldilocks and the Three Bears
    Fairy godmother | Prince Charming | Glass slipper | The big bad wolf | Magic carpet
    Aladdin’s lamp | Three wishes | Open sesame | Enchanted forest | Fire-breathing dragon
    The sword in the stone | Knights of the Round Table | Robin Hood | Pandora’s box
    The Trojan horse | The Golden Fleece | The Midas touch | Achilles’ heel | Mount Olympus
    Lost city of Atlantis | Fountain of youth | The tooth fairy | Crystal ball | Pot of gold
    Wishing well | Mirror, mirror, on the wall`,

  'Sing Along': `
    Twinkle, Twinkle, Little Star | Mary Had a Little Lamb | Row, Row, Row Your Boat
    Old MacDonald Had a Farm | The Wheels on the Bus | London Bridge Is Falling Down
    Baa, Baa, Black Sheep | Hickory Dickory Dock | Humpty Dumpty | Jack and Jill | Three Blind Mice
    Little Boy Blue | Little Miss Muffet | Little Bo Peep | Old King Cole | Pop Goes the Weasel
    Hot Cross Buns | Sing a Song of Sixpence | The Muffin Man | This Little Piggy
    Rain, Rain, Go Away | One, Two, Buckle My Shoe | I’m a Little Teapot | Oranges and Lemons
    The Grand Old Duke of York | Old Mother Hubbard | Polly Put the Kettle On | Five Little Ducks
    Ten Green Bottles | The Farmer in the Dell | Jingle Bells | Silent Night | Deck the Halls
    The 12 Days of Christmas | Auld Lang Syne | Home on the Range | You Are My Sunshine
    Over the Rainbow | Amazing Grace | Waltzing Matilda | Yankee Doodle
    Take Me Out to the Ball Game | When the Saints Go Marching In | Scarborough Fair
    Head, Shoulders, Knees and Toes | If You’re Happy and You Know It`,

  'Stage & Screen': `
    Standing ovation | Opening night | Dress rehearsal | Curtain call | The show must go on
    Break a leg | Lights, camera, action! | Box office hit | Front row seats | Leading lady
    Supporting actor | Special effects | Silent movie | Science fiction | Romantic comedy
    Animated cartoon | Plot twist | Happy ending | Closing credits | Coming soon | The silver screen
    Talent show | Soap opera | Stunt double | In the spotlight | Waiting in the wings | Stage fright
    A round of applause | Broadway musical | Symphony orchestra | Grand piano | Electric guitar
    String quartet | Marching band | Drum roll, please | Perfect harmony | Greatest hits
    Lead singer | Conductor’s baton | Ballroom dancing | Tap dancing | Flying trapeze
    Tightrope walker | Three-ring circus | Rock ’n’ roll | Backstage pass`,
};
