interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: One
      wet towel takes two hours to dry on a long, sunny washing line. Hanne pegs out
      six such towels at once, well apart, in the same weather. How long until all
      are dry?\nChoices: 0 = Twenty minutes.; 1 = Six hours.; 2 = Twelve hours.; 3
      = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because if one towel takes two hours to dry, pegging out six towels
        won''t make them dry any faster. Choice 1 fails, because six towels won''t
        take twenty minutes to dry; they''ll still take two hours each. Choice 2 fails,
        because six towels won''t take twelve hours to dry; they''ll still take two
        hours each. Choice 3 fits, because none of the above choices are correct,
        as the drying time remains the same for each towel. The answer is 3"}}],"created":1798276385,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":107,"prompt_tokens":787,"total_tokens":894,"prompt_tokens_details":{"cached_tokens":707}},"id":"chatcmpl-e3QxiHqwfJSdmpgiYBD0VQkaoVdbJtNC","timings":{"cache_n":707,"prompt_n":80,"prompt_ms":3966.918,"prompt_per_token_ms":49.586475,"prompt_per_second":20.16678943199733,"predicted_n":107,"predicted_ms":44889.849,"predicted_per_token_ms":423.489141509434,"predicted_per_second":2.3613356329178115}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b3118479bd7dc9352e2700e784e7490dfcaf3087f90188a907819e06e75c7475
  repeat: 0
version: 1
