// Part of the service worker. A picture that is shared to the installed app comes as a form, which
// is answered here, so that it never leaves the device. platform/pictures/client.ts takes it.
const SHARED = "shared-picture";

async function receivePicture(request) {
  const picture = (await request.formData()).get("picture");
  await (await caches.open(SHARED)).put(SHARED, new Response(picture));
  return Response.redirect("./?shared=1", 303);
}

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "POST" && url === new URL("share", self.registration.scope).href) {
    event.respondWith(receivePicture(event.request));
  }
});
