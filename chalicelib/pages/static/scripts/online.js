// Puts a player's online ratings in place of the link to them.

const place = document.getElementById("online-ratings");
const reply = await fetch(place.querySelector("a").href);
const page = new DOMParser().parseFromString(await reply.text(), "text/html");
place.replaceWith(page.getElementById(place.id) ?? place);
