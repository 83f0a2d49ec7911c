interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Lamp
      posts stand at equal gaps along a straight road. Walking steadily, Bram takes
      four minutes from the first post to the third. How long does he take from the
      first post to the sixth?\nChoices: 0 = Eight minutes.; 1 = Six minutes.; 2 =
      Twelve minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: Bram takes 4 minutes from the first post to the
        third post. Since the posts are equally spaced, the distance between each
        post is the same. Therefore, the time between each post is also the same.
        If he takes 4 minutes to cover the distance between the first and third post,
        then the distance between the first and second post is half of the distance
        between the first and third post. Therefore, the time between the first and
        second post is 2 minutes. Similarly, the time between the second and third
        post is also 2 minutes. Therefore, the time between the first and sixth post
        is 5 intervals of 2 minutes each, which equals 10 minutes. However, the given
        choices do not include 10 minutes. The closest option is 8 minutes, but that
        is not correct. The correct answer is not among the given choices, so the
        answer is 0."}}],"created":1798214315,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":189,"prompt_tokens":882,"total_tokens":1071,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-4PvyaTUF34J3mg0rPw4StxaZgMMrFyUf","timings":{"cache_n":805,"prompt_n":77,"prompt_ms":4811.724,"prompt_per_token_ms":62.48992207792208,"prompt_per_second":16.002580364127283,"predicted_n":189,"predicted_ms":30895.354,"predicted_per_token_ms":164.33698936170214,"predicted_per_second":6.085057319621585}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c29c4a4b44fe6c4fccb6b5c85f3c3f5c48a5beaf430e5624e8826bf69bca09c0
  repeat: 0
version: 1
