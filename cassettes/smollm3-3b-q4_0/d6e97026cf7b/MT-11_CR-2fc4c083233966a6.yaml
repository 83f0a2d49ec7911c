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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nLet''s
        analyze the situation step by step. Bram takes 4 minutes to walk from the
        first post to the third post. Since the lamp posts are equally spaced, the
        distance between the first and third post is twice the distance between the
        first and second post. Therefore, the time taken to walk from the first post
        to the third post is twice the time taken to walk from the first post to the
        second post. \n\nSo, the time taken to walk from the first post to the second
        post is 4 minutes / 2 = 2 minutes. \n\nNow, we need to find the time taken
        to walk from the first post to the sixth post. The distance between the first
        and sixth post is five times the distance between the first and second post.
        Therefore, the time taken to walk from the first post to the sixth post is
        five times the time taken to walk from the first post to the second post.
        \n\nSo, the time taken to walk from the first post to the sixth post is 5
        * 2 minutes = 10 minutes. \n\nThe answer is 3 = None of above.;"}}],"created":1798209188,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":224,"prompt_tokens":161,"total_tokens":385,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-3dU4ryzT2n7w6wg7lRsDy79u7WawXXBX","timings":{"cache_n":84,"prompt_n":77,"prompt_ms":4035.689,"prompt_per_token_ms":52.411545454545454,"prompt_per_second":19.07976556171697,"predicted_n":224,"predicted_ms":27104.327,"predicted_per_token_ms":121.544067264574,"predicted_per_second":8.227468625212499}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2fc4c083233966a65a244eb9a5888d559d6ebf5f77e35682993d594cd45394bb
  repeat: 0
version: 1
