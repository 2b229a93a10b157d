-- For wrk: sends the requests of a file in a cycle. Each line has a tab-separated method, path, token, key and body.
local requests, sent = {}, 0

function init(args)
  for line in io.lines(args[1]) do
    local method, path, token, key, body = line:match('([^\t]*)\t([^\t]*)\t([^\t]*)\t([^\t]*)\t(.*)')
    local headers = { ['Content-Type'] = 'application/json' }
    if token ~= '' then headers['Authorization'] = 'Bearer ' .. token end
    if key ~= '' then headers['Idempotency-Key'] = key end
    requests[#requests + 1] = wrk.format(method, path, headers, body ~= '' and body or nil)
  end
end

function request()
  sent = sent + 1
  return requests[(sent - 1) % #requests + 1]
end
